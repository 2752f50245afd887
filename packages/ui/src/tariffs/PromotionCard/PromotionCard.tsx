import { formatDiscount, formatPromotionEnd, type Promotion } from '@medcabinet/domain';
import { ButtonLink } from '../../actions/ButtonLink/ButtonLink.tsx';
import { VisuallyHidden } from '../../display/VisuallyHidden/VisuallyHidden.tsx';
import { Heading } from '../../foundations/Heading/Heading.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { Card } from '../../layout/Card/Card.tsx';
import { Inline } from '../../layout/Inline/Inline.tsx';
import { Stack } from '../../layout/Stack/Stack.tsx';
import * as styles from './PromotionCard.css.ts';

export interface PromotionCardProps {
  promotion: Promotion;
  /** Where its terms and tariffs are. */
  href: string;
  headingLevel?: 2 | 3 | 4;
}

export function PromotionCard({ promotion, href, headingLevel = 3 }: PromotionCardProps) {
  const { name, description, discount, endsOn } = promotion;
  return (
    <Card gap={3}>
      <Inline gap={4}>
        {discount && <span className={styles.discount}>−{formatDiscount(discount)}</span>}
        <Stack gap={0}>
          <Heading level={headingLevel} size="card">
            {name}
          </Heading>
          {endsOn && <Text tone="muted">{formatPromotionEnd(endsOn)}</Text>}
        </Stack>
      </Inline>
      {description && <Text maxLines={3}>{description}</Text>}
      <Stack align="start">
        <ButtonLink href={href} variant="secondary">
          Условия акции <VisuallyHidden>«{name}»</VisuallyHidden>
        </ButtonLink>
      </Stack>
    </Card>
  );
}

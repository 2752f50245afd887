import {
  formatJurisdiction,
  LEGAL_DEMO_NOTE,
  LEGAL_DISCLAIMER,
  legalHtml,
  legalLanguageTag,
  type LegalAnswer,
} from '@medcabinet/domain';
import { Scale } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { Heading } from '../../foundations/Heading/Heading.tsx';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { Card } from '../../layout/Card/Card.tsx';
import { Inline } from '../../layout/Inline/Inline.tsx';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { SanitizedHtml } from '../../media/SanitizedHtml/SanitizedHtml.tsx';
import * as styles from './LegalAnswerView.css.ts';

export interface LegalAnswerViewProps {
  answer: LegalAnswer;
  titleRef?: Ref<HTMLHeadingElement>;
  /** Buttons that send or save the answer. */
  actions?: ReactNode;
}

/** A legal answer, which never appears without its jurisdiction and the disclaimer. */
export function LegalAnswerView({ answer, titleRef, actions }: LegalAnswerViewProps) {
  return (
    <Card>
      <div className={styles.jurisdiction}>
        <Inline wrap={false} gap={3}>
          <Icon glyph={Scale} tone="accent" size="large" />
          <Stack gap={0} grow>
            <Text size="small" weight="strong">
              {formatJurisdiction(answer)}
            </Text>
            {answer.isDemo && (
              <Text size="small" tone="warning">
                {LEGAL_DEMO_NOTE}
              </Text>
            )}
          </Stack>
        </Inline>
      </div>
      <div className={styles.body} lang={legalLanguageTag(answer.languageId)}>
        <Heading level={2} size="section" ref={titleRef}>
          {answer.title}
        </Heading>
        <SanitizedHtml html={legalHtml(answer.text)} headingLevel={3} />
      </div>
      <div className={styles.disclaimer}>
        <Text size="small" tone="muted">
          {LEGAL_DISCLAIMER}
        </Text>
      </div>
      {actions && <div className={styles.actions}>{actions}</div>}
    </Card>
  );
}

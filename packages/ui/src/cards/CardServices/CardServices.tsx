import { ChevronDown, ChevronUp, Clock, Phone, Stethoscope } from 'lucide-react';
import { useId, useState } from 'react';
import { Button, Link } from 'react-aria-components';
import { buttonClass } from '../../actions/Button/button-look.ts';
import { Heading } from '../../foundations/Heading/Heading.tsx';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { Stack } from '../../layout/Stack/Stack.tsx';
import * as styles from './CardServices.css.ts';

const SHOWN_AT_FIRST = 3;

const LOOKS = {
  online: { glyph: Stethoscope, verb: 'Записаться' },
  phoneOnly: { glyph: Phone, verb: 'Позвонить' },
  unavailable: { glyph: Clock, verb: undefined },
};

export interface CardServiceRow {
  id: number;
  name: string;
  /** Cut after two lines. */
  description?: string;
  availability: keyof typeof LOOKS;
  /** Why it cannot be booked online. It is never cut. */
  notice?: string;
  /** Where to book it, or the `tel:` to call. */
  href?: string;
}

export interface CardServicesProps {
  services: readonly CardServiceRow[];
}

function ServiceRow({ name, description, availability, notice, href }: CardServiceRow) {
  const { glyph, verb } = LOOKS[availability];
  return (
    <li className={styles.row}>
      <span className={styles.glyph} data-availability={availability}>
        <Icon glyph={glyph} />
      </span>
      <div className={styles.body}>
        <div className={styles.words}>
          <Text weight="strong">{name}</Text>
          {description && (
            <Text size="small" tone="muted" maxLines={2}>
              {description}
            </Text>
          )}
          {notice && (
            <Text size="small" tone={availability === 'unavailable' ? 'warning' : 'default'}>
              {notice}
            </Text>
          )}
        </div>
        {verb && href && (
          <Link className={styles.action} href={href} aria-label={`${verb}: ${name}`}>
            {verb}
          </Link>
        )}
      </div>
    </li>
  );
}

/** What a card covers: the first three services, and the rest on request. */
export function CardServices({ services }: CardServicesProps) {
  const [isExpanded, setExpanded] = useState(false);
  const listId = useId();
  const restCount = services.length - SHOWN_AT_FIRST;
  return (
    <Stack gap={1}>
      <Heading level={3}>Услуги</Heading>
      <ul id={listId} className={styles.list}>
        {(isExpanded ? services : services.slice(0, SHOWN_AT_FIRST)).map((service) => (
          <ServiceRow key={service.id} {...service} />
        ))}
      </ul>
      {restCount > 0 && (
        <Button
          className={buttonClass({ variant: 'quiet', size: 'compact' })}
          aria-expanded={isExpanded}
          aria-controls={listId}
          onPress={() => setExpanded(!isExpanded)}
        >
          {isExpanded ? 'Свернуть' : `Показать ещё ${restCount}`}
          <Icon glyph={isExpanded ? ChevronUp : ChevronDown} />
        </Button>
      )}
    </Stack>
  );
}

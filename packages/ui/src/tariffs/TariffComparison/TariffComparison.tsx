import { formatMembers, formatPrice, formatTerm, formatUnitPrice, type Tariff } from '@medcabinet/domain';
import type { ReactNode } from 'react';
import { IconCheck, IconClose } from '../../foundations/Icon/glyphs.ts';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { Inline } from '../../layout/Inline/Inline.tsx';
import * as styles from './TariffComparison.css.ts';

export interface TariffComparisonProps {
  /** Two fit side by side on the narrowest phone. */
  tariffs: readonly [Tariff, Tariff];
}

type Row = [subject: string, valueOf: (tariff: Tariff) => ReactNode];

const presence = (isIncluded: boolean) => (
  <Text as="div" tone={isIncluded ? 'good' : 'muted'}>
    <Inline gap={1} wrap={false}>
      <Icon glyph={isIncluded ? IconCheck : IconClose} size="small" />
      {isIncluded ? 'Входит' : 'Не входит'}
    </Inline>
  </Text>
);

function servicePresence({ services }: Tariff, serviceId: number) {
  const service = services.find(({ id }) => id === serviceId);
  if (service?.isSuspended) return <Text tone="warning">Сейчас недоступна</Text>;
  return service?.price ? <Text>{formatPrice(service.price)} за запись</Text> : presence(service !== undefined);
}

const priceOf = ({ price }: Tariff) => (price === undefined ? undefined : formatPrice(price));

const TERMS: Row[] = [
  ['Цена', priceOf],
  ['Консультаций', ({ consultations }) => (consultations === 'unlimited' ? 'Без ограничений' : consultations)],
  ['Одна консультация', (tariff) => (tariff.consultations === 1 ? priceOf(tariff) : formatUnitPrice(tariff))],
  ['Срок', ({ durationDays }) => (durationDays === undefined ? undefined : formatTerm(durationDays))],
  ['Кто пользуется', ({ maxMembers }) => (maxMembers === undefined ? undefined : formatMembers(maxMembers))],
];

const SECTIONS: Row[] = [
  ['Раздел «Здоровье»', ({ hasHealth }) => presence(hasHealth)],
  ['Раздел «Правовая помощь»', ({ hasLegalCloud }) => presence(hasLegalCloud)],
];

/** Two tariffs line by line. Each subject stands above its values, which leaves them the whole width. */
export function TariffComparison({ tariffs }: TariffComparisonProps) {
  const services = new Map(tariffs.flatMap((tariff) => tariff.services).map(({ id, name }) => [id, name]));
  const rows = [
    ...TERMS.filter(([, valueOf]) => tariffs.some((tariff) => valueOf(tariff) !== undefined)),
    ...[...services].map(([id, name]): Row => [name, (tariff) => servicePresence(tariff, id)]),
    ...SECTIONS,
  ];
  return (
    <table className={styles.table} aria-label="Сравнение тарифов">
      <thead>
        <tr>
          {tariffs.map((tariff, column) => (
            <th key={column} scope="col" className={styles.name}>
              {tariff.name}
            </th>
          ))}
        </tr>
      </thead>
      {rows.map(([subject, valueOf], row) => (
        <tbody key={row}>
          <tr>
            <th scope="rowgroup" colSpan={2} className={styles.subject}>
              {subject}
            </th>
          </tr>
          <tr>
            {tariffs.map((tariff, column) => (
              <td key={column} className={styles.value}>
                {valueOf(tariff) ?? '—'}
              </td>
            ))}
          </tr>
        </tbody>
      ))}
    </table>
  );
}

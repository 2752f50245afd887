import { formatMoscowOffset } from '@medcabinet/domain';
import { Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { RadioGroup } from 'react-aria-components';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { useTimeZone } from '../../foundations/UiProvider/time-zone.ts';
import { Card } from '../../layout/Card/Card.tsx';
import { Inline } from '../../layout/Inline/Inline.tsx';
import type { TimeSlot } from './slot-sections.ts';
import { SlotGrid } from './SlotGrid.tsx';
import * as styles from './SlotPicker.css.ts';
import { SlotSkeleton } from './SlotSkeleton.tsx';

export interface SlotGroup {
  id: string;
  /** Whose slots these are, as a screen reader says it. Also the header, unless one is given. */
  label: string;
  header?: ReactNode;
  slots: readonly TimeSlot[];
}

export type SlotPickerProps = {
  /** The id of the chosen slot. */
  value: string | null | undefined;
  onChange: (id: string) => void;
  label?: string;
  isLoading?: boolean;
} & ({ slots: readonly TimeSlot[]; groups?: never } | { groups: readonly SlotGroup[]; slots?: never });

/** One time out of a Moscow day's slots, shown on the reader's clock. */
export function SlotPicker({ slots = [], groups, value, onChange, label = 'Время', isLoading }: SlotPickerProps) {
  const timeZone = useTimeZone();
  if (isLoading) return <SlotSkeleton />;

  const all = groups?.flatMap((group) => group.slots) ?? slots;
  const offset = all[0] && formatMoscowOffset(all[0].startsAt, timeZone);
  const hasTwoClocks = offset !== 'МСК';
  // A value that no enabled radio carries would leave the whole group out of the tab order.
  const chosen = all.find(({ id, isEnabled }) => isEnabled && id === value);

  return (
    <RadioGroup className={styles.groups} aria-label={label} value={chosen?.id ?? null} onChange={onChange}>
      {offset && (
        <Inline wrap={false}>
          <Icon glyph={Clock} size="small" tone="muted" />
          <Text size="small" tone="muted">
            {hasTwoClocks ? `Ваше время (${offset}), ниже — московское` : 'Время московское'}
          </Text>
        </Inline>
      )}
      {groups?.length ? (
        groups.map((group) => (
          <div key={group.id} role="group" aria-label={group.label}>
            <Card>
              {group.header ?? <Text weight="strong">{group.label}</Text>}
              <SlotGrid slots={group.slots} hasTwoClocks={hasTwoClocks} />
            </Card>
          </div>
        ))
      ) : (
        <Card>
          <SlotGrid slots={slots} hasTwoClocks={hasTwoClocks} />
        </Card>
      )}
    </RadioGroup>
  );
}

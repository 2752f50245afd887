import { formatAppointment, MOSCOW_ZONE, NBSP, timeInZone } from '@medcabinet/domain';
import { RadioTile } from '../../display/RadioTile/RadioTile.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { useTimeZone } from '../../foundations/UiProvider/time-zone.ts';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { figure, note } from '../time-tile.css.ts';
import { sectionsOf, type TimeSlot } from './slot-sections.ts';
import * as styles from './SlotPicker.css.ts';

export function SlotGrid({ slots, hasTwoClocks }: { slots: readonly TimeSlot[]; hasTwoClocks: boolean }) {
  const timeZone = useTimeZone();
  if (slots.length === 0) return <Text tone="muted">В этот день свободного времени нет</Text>;

  return sectionsOf(slots, timeZone).map((section, index) => (
    <Stack key={index} gap={2}>
      {section.title && (
        <Text size="small" tone="muted" weight="medium">
          {section.title}
        </Text>
      )}
      <div className={styles.grid} data-two-clocks={hasTwoClocks || undefined}>
        {section.slots.map(({ id, startsAt, isEnabled }) => (
          <RadioTile
            key={id}
            className={styles.slot}
            value={id}
            isDisabled={!isEnabled}
            label={formatAppointment(startsAt, timeZone)}
          >
            <span className={figure}>{timeInZone(startsAt, timeZone)}</span>
            {hasTwoClocks && <span className={note}>{`${timeInZone(startsAt, MOSCOW_ZONE)}${NBSP}МСК`}</span>}
          </RadioTile>
        ))}
      </div>
    </Stack>
  ));
}

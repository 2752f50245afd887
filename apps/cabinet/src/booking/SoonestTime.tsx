import { formatAppointment, formatShortName, soonestSlot, type Slot } from '@medcabinet/domain';
import { Button, Card, Inline, Stack, Text, useTimeZone } from '@medcabinet/ui';

interface SoonestTimeProps {
  /** Of the first day that has a free one. */
  slots: Slot[];
  chosen: Slot | undefined;
  onChoose: (slot: Slot) => void;
}

/** For the patient who wants whoever is free first, and no comparing of lists. */
export function SoonestTime({ slots, chosen, onChoose }: SoonestTimeProps) {
  const timeZone = useTimeZone();
  const slot = soonestSlot(slots);
  if (!slot) return null;
  const verb = slot.id === chosen?.id ? 'Выбрано' : 'Выбрать';
  return (
    <Card>
      <Inline gap={3} wrap={false}>
        <Stack gap={0} grow>
          <Text size="small" tone="muted">
            Ближайшее время{slot.specialist && ` · ${formatShortName(slot.specialist)}`}
          </Text>
          <Text weight="strong">{formatAppointment(slot.startsAt, timeZone)}</Text>
        </Stack>
        <Button
          variant="secondary"
          size="compact"
          aria-label={`${verb} ближайшее время`}
          onPress={() => onChoose(slot)}
        >
          {verb}
        </Button>
      </Inline>
    </Card>
  );
}

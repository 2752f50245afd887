import {
  dateInZone,
  formatExperience,
  formatShortName,
  MOSCOW_ZONE,
  type Slot,
  type Specialist,
} from '@medcabinet/domain';
import { Avatar, EmptyState, Inline, SlotPicker, Stack, Text, useNow } from '@medcabinet/ui';

interface DaySlotsProps {
  slots: Slot[];
  value: Slot | undefined;
  onChange: (slot: Slot) => void;
}

function SpecialistHeader({ specialist }: { specialist: Specialist }) {
  const name = formatShortName(specialist);
  const experience = formatExperience(specialist, dateInZone(useNow(), MOSCOW_ZONE));
  return (
    <Inline gap={3} wrap={false}>
      <Avatar name={name} />
      <Stack gap={0}>
        <Text weight="strong">{name}</Text>
        <Text size="small" tone="muted">
          {[specialist.speciality, experience].filter(Boolean).join(' · ')}
        </Text>
      </Stack>
    </Inline>
  );
}

const toTimeSlot = ({ id, startsAt, isEnabled }: Slot) => ({ id: String(id), startsAt, isEnabled });

/** Under their doctors where the back end names them, else as one list. */
export function DaySlots({ slots, value, onChange }: DaySlotsProps) {
  if (!slots.some((slot) => slot.isEnabled)) {
    return (
      <EmptyState drawing="calendar" title="Нет доступных слотов в этот день">
        Выберите другую дату.
      </EmptyState>
    );
  }

  const choice = {
    value: value && String(value.id),
    onChange: (id: string) => slots.filter((slot) => String(slot.id) === id).forEach(onChange),
  };
  if (!slots.every((slot) => slot.specialist)) return <SlotPicker {...choice} slots={slots.map(toTimeSlot)} />;

  const specialists = new Map(
    slots.flatMap(({ specialist }) => (specialist ? [[specialist.id, specialist] as const] : [])),
  );
  const groups = [...specialists.values()].map((specialist) => ({
    id: String(specialist.id),
    label: formatShortName(specialist),
    header: <SpecialistHeader specialist={specialist} />,
    slots: slots.filter((slot) => slot.specialist?.id === specialist.id).map(toTimeSlot),
  }));
  return <SlotPicker {...choice} groups={groups} />;
}

import { formatShortName, type Slot, type Specialist } from '@medcabinet/domain';
import { SlotPicker } from '@medcabinet/ui';
import type { ReactNode } from 'react';
import { SpecialistLine } from './SpecialistLine.tsx';

interface DaySlotsProps {
  slots: Slot[];
  value: Slot | undefined;
  onChange: (slot: Slot) => void;
  doctorAction?: (specialist: Specialist) => ReactNode;
}

const toTimeSlot = ({ id, startsAt, isEnabled }: Slot) => ({ id: String(id), startsAt, isEnabled });

/** Under their doctors where the back end names them, else as one list. */
export function DaySlots({ slots, value, onChange, doctorAction }: DaySlotsProps) {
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
    header: <SpecialistLine specialist={specialist} action={doctorAction?.(specialist)} />,
    slots: slots.filter((slot) => slot.specialist?.id === specialist.id).map(toTimeSlot),
  }));
  return <SlotPicker {...choice} groups={groups} />;
}

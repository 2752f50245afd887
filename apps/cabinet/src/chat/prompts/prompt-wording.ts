import { formatAppointment, type Slot } from '@medcabinet/domain';

export const NO_LONGER_ASKED = 'Ответ больше не требуется';

export const scheduledFor = (slot: Slot | undefined, timeZone: string) =>
  slot && `Назначено на ${formatAppointment(slot.startsAt, timeZone)}`;

export const YES_OR_NO = [
  { id: 'YES', label: 'Да', isPrimary: true },
  { id: 'NO', label: 'Нет' },
] as const;

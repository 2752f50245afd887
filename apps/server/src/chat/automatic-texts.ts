import { formatAppointment, MOSCOW_ZONE, type Instant } from '@medcabinet/domain';

export function bookedText(startsAt: Instant | null): string {
  return startsAt === null
    ? 'Заявка принята. Специалист ответит в этом чате.'
    : `Вы записаны на ${formatAppointment(startsAt, MOSCOW_ZONE)}. Специалист напишет вам в этом чате.`;
}

export const CLOSED_TEXT = 'Консультация завершена. Переписка сохранится в личном кабинете.';

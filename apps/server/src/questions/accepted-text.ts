import { formatAppointment, formatPhone, MOSCOW_ZONE } from '@medcabinet/domain';
import type { TaskRow } from '../tasks/tables.ts';

export function acceptedText({ kind, callAt, callPhone }: TaskRow): string {
  const accepted = kind === 'question' ? 'Вопрос принят.' : 'Обращение принято.';
  const how = callPhone ? `Позвоним на номер ${formatPhone(callPhone)}` : 'Ответим в этом чате';
  if (callAt === null) return `${accepted} ${how}, обычно в течение суток.`;
  return `${accepted} ${how}. Вы выбрали время: ${formatAppointment(callAt, MOSCOW_ZONE)}.`;
}

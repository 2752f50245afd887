import { unsentStatus, type Unsent } from '@medcabinet/api';
import {
  formatCount,
  formatReading,
  formatRelativeDay,
  NBSP,
  trackers,
  type Instant,
  type PlainDate,
} from '@medcabinet/domain';

const LONGEST_EXCERPT = 200;

export const countOfEntries = (count: number) => formatCount(count, ['запись', 'записи', 'записей']);

const WIPED = 'При выходе всё сохранённое здесь стирается, и врач этого не увидит.';

/** `ofOthers` were left by another account, whose session expired here. The patient sees them nowhere else. */
export function lossAtSignOut(count: number, ofOthers: number): string {
  const unsent = `На этом устройстве не отправлено: ${countOfEntries(count)}`;
  if (ofOthers === 0) return `${unsent}. ${WIPED}`;
  const whose = ofOthers < count ? `, в том числе ${ofOthers} из другого аккаунта` : ' из другого аккаунта';
  return `${unsent}${whose}, в который здесь входили раньше. ${WIPED}`;
}

/** What an entry says, where it goes, and the moment that it is about. */
export function describeUnsent(entry: Unsent, today: PlainDate): { what: string; where: string; at?: Instant } {
  switch (entry.kind) {
    case 'reading': {
      const tracker = trackers[entry.trackerId];
      const what = `${tracker.title}: ${formatReading(tracker, entry.reading.values)}`;
      return { what, where: entry.personName, at: entry.reading.at };
    }
    case 'dose': {
      const dose = `${formatRelativeDay(entry.date, today)} в${NBSP}${entry.time}`;
      const what = `${entry.courseName}, ${dose}: ${entry.isTaken ? 'принято' : 'отметка снята'}`;
      return { what, where: entry.personName, at: entry.enteredAt };
    }
    case 'message': {
      const letters = Array.from([entry.text, ...entry.files.map(({ name }) => name)].filter(Boolean).join(', '));
      const what = letters.slice(0, LONGEST_EXCERPT).join('') + (letters.length > LONGEST_EXCERPT ? '…' : '');
      return { what, where: `Сообщение в чат №${NBSP}${entry.chatId}`, at: entry.enteredAt };
    }
    case 'unreadable':
      return { what: 'Запись не читается', where: '' };
  }
}

export function causeOf({ failure }: Unsent): string {
  return Object.values(failure?.fields ?? {})[0] ?? failure?.message ?? '';
}

/** The one thing about the outbox that matters most. */
export function outlookOf(
  entries: readonly Unsent[],
  isBorrowedDevice: boolean,
): { tone: 'danger' | 'warning' | 'progress'; text: string } {
  const statuses = entries.map(unsentStatus);
  if (isBorrowedDevice) return { tone: 'warning', text: 'На чужом устройстве всё пропадёт, если закрыть вкладку.' };
  if (entries.some(({ isVolatile }) => isVolatile)) {
    return {
      tone: 'danger',
      text: 'Память браузера заполнена или недоступна. Не закрывайте и не обновляйте страницу, пока всё не отправится.',
    };
  }
  if (statuses.includes('refused')) return { tone: 'danger', text: 'Сервер принял не всё. Посмотрите причину.' };
  if (statuses.includes('held'))
    return { tone: 'warning', text: 'Когда появится связь, откройте список и нажмите «Повторить».' };
  return { tone: 'progress', text: 'Отправим, когда появится связь.' };
}

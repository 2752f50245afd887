import { formatAppointment, MOSCOW_ZONE, toCalendarFile, type Slot } from '@medcabinet/domain';
import { Button, IconBook, Inline } from '@medcabinet/ui';
import { paths } from '../app/paths.ts';

const USUAL_LENGTH_MS = 30 * 60_000;

/** Safari reads the file some time after the press. */
const LINK_LIFE_MS = 60_000;

/** A calendar is often shared, so the entry names neither the service nor the complaint. */
function calendarFileOf(taskId: number, { startsAt, endsAt = startsAt + USUAL_LENGTH_MS }: Slot): string {
  const url = location.origin + paths.task(taskId);
  const description = [
    `Начало: ${formatAppointment(startsAt, MOSCOW_ZONE)}.`,
    `Чат консультации: ${url}`,
    'Если перенесёте или отмените запись, поправьте и это событие.',
  ].join('\n');
  const event = { uid: `task-${taskId}@${location.hostname}`, title: `Онлайн-консультация № ${taskId}` };
  return toCalendarFile({ ...event, description, url, startsAt, endsAt }, Date.now());
}

export function AddToCalendar({ taskId, slot }: { taskId: number; slot: Slot }) {
  function save() {
    const href = URL.createObjectURL(new Blob([calendarFileOf(taskId, slot)], { type: 'text/calendar;charset=utf-8' }));
    Object.assign(document.createElement('a'), { href, download: `consultation-${taskId}.ics` }).click();
    setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
  }

  return (
    <Inline>
      <Button variant="secondary" icon={IconBook} onPress={save}>
        Добавить в календарь
      </Button>
    </Inline>
  );
}

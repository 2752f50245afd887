import { formatAppointment, MOSCOW_ZONE, toCalendarFile, type Slot } from '@medcabinet/domain';
import { Button, IconBook, Inline } from '@medcabinet/ui';
import { addressOf } from '../app/address-of.ts';
import { paths } from '../app/paths.ts';
import { saveFile } from '../app/save-file.ts';

const USUAL_LENGTH_MS = 30 * 60_000;

/** A calendar is often shared, so the entry names neither the service nor the complaint. */
function calendarFileOf(taskId: number, { startsAt, endsAt = startsAt + USUAL_LENGTH_MS }: Slot): string {
  const url = addressOf(paths.task(taskId));
  const description = [
    `Начало: ${formatAppointment(startsAt, MOSCOW_ZONE)}.`,
    `Чат консультации: ${url}`,
    'Если перенесёте или отмените запись, поправьте и это событие.',
  ].join('\n');
  const event = { uid: `task-${taskId}@${location.hostname}`, title: `Онлайн-консультация № ${taskId}` };
  return toCalendarFile({ ...event, description, url, startsAt, endsAt }, Date.now());
}

export function AddToCalendar({ taskId, slot }: { taskId: number; slot: Slot }) {
  const save = () =>
    saveFile(`consultation-${taskId}.ics`, calendarFileOf(taskId, slot), 'text/calendar;charset=utf-8');

  return (
    <Inline>
      <Button variant="secondary" icon={IconBook} onPress={save}>
        Добавить в календарь
      </Button>
    </Inline>
  );
}

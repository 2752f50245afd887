import { expect, it } from 'vitest';
import { toCalendarFile } from './calendar-file.ts';

const startsAt = Date.parse('2027-03-10T18:00+03:00');
const description = `Начало: 18:00; МСК, a\\b\n${'я😀'.repeat(40)}`;
const event = { uid: 'task-7@clinic', title: 'Приём', description, url: 'https://clinic/7', startsAt };
const file = toCalendarFile({ ...event, endsAt: startsAt + 1_800_000 }, Date.parse('2027-03-09T10:00:00.123Z'));

it('writes the times in UTC', () => {
  expect(file).toContain('DTSTAMP:20270309T100000Z\r\nDTSTART:20270310T150000Z\r\nDTEND:20270310T153000Z\r\n');
});

it('escapes text, and folds it within 75 bytes without splitting a letter', () => {
  const lines = file.split('\r\n');
  expect(lines.filter((line) => Buffer.byteLength(line) > 75 || !line.isWellFormed() || line.includes('\n'))).toEqual(
    [],
  );
  expect(file.replaceAll('\r\n ', '')).toContain(
    `DESCRIPTION:Начало: 18:00\\; МСК\\, a\\\\b\\n${'я😀'.repeat(40)}\r\n`,
  );
});

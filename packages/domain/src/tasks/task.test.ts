import { expect, it } from 'vitest';
import { nextAppointment } from './next-appointment.ts';
import { TASK_KINDS, taskStatusLook } from './task.ts';

const NOW = Date.parse('2027-03-10T09:00:00Z');
const task = (id, minutes, changes = {}) => ({
  id,
  kind: 'consultation',
  status: 'new',
  startsAt: NOW + minutes * 60_000,
  ...changes,
});

it('takes the soonest open consultation for the next appointment', () => {
  const others = [
    task(1, 5, { status: 'cancelled' }),
    task(2, 5, { kind: 'question' }),
    task(3, 0, { startsAt: undefined }),
  ];
  expect(nextAppointment(others, NOW)).toBeUndefined();
  expect(nextAppointment([...others, task(4, 90), task(5, 60, { status: 'unknown' })], NOW).id).toBe(5);
});

it('keeps an appointment on top for half an hour after its start', () => {
  expect(nextAppointment([task(1, -29), task(2, 60)], NOW).id).toBe(1);
  expect(nextAppointment([task(1, -30), task(2, 60)], NOW).id).toBe(2);
});

it('words a status in the gender of its kind', () => {
  expect(TASK_KINDS.map((kind) => taskStatusLook({ kind, status: 'ended' }).label)).toEqual([
    'Завершена',
    'Завершён',
    'Завершено',
  ]);
});

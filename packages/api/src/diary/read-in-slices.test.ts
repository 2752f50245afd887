import { expect, it, onTestFinished, vi } from 'vitest';
import { readInSlices } from './read-in-slices.ts';

it('keeps the good rows in order, and lets other tasks run between slow ones', async () => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const order = [];
  setTimeout(() => order.push('other'));
  const read = (rows) => {
    now += 8;
    order.push(...rows);
    return rows.filter((row) => row !== 'bad');
  };
  expect(await readInSlices([1, 'bad', 3], read)).toEqual([1, 3]);
  expect(order).toEqual([1, 'bad', 'other', 3]);
});

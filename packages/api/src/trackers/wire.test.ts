import { trackers } from '@medcabinet/domain';
import { expect, it } from 'vitest';
import { decode } from '../client/decode.ts';
import { readingsInColumns, wireColumns } from './wire.ts';

const read = (values) => {
  const columns = { ids: [7, 1], datetimes: [1000, 60], sources: [0, 2], values: [values] };
  return readingsInColumns(
    trackers.pulse,
    decode(wireColumns, columns, 'columns', () => {}),
  );
};

it('adds up the differences of ids and times', () => {
  expect(read([61, 171])).toEqual([
    { id: 7, at: 1_000_000, values: { value: 61 }, source: 'manual' },
    { id: 8, at: 1_060_000, values: { value: 171 }, source: 'import' },
  ]);
});

it('refuses columns with a bad cell, and so never shows a value under another time', () => {
  expect(() => read(['x', 171])).toThrow(
    expect.objectContaining({ failure: expect.objectContaining({ kind: 'badReply' }) }),
  );
});

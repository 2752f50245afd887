import fc from 'fast-check';
import { expect, it } from 'vitest';
import { defaultListQuery, formatListQuery, parseListQuery } from './list-query.ts';
import { loadList } from './load-list.ts';

const parse = (search) => parseListQuery(new URLSearchParams(search));

it('defaults to six rows, newest first, on page one', () => {
  expect(parse('')).toEqual({
    perPage: 6,
    order: 'DESC',
    sort: 'id',
    page: 1,
    search: '',
    activeOnly: false,
    favouriteOnly: false,
  });
});

it.each(['filter={broken', 'filter=null', 'filter={"search":5}', 'page=-1&perPage=0', 'sort=drop&order=up'])(
  'opens the plain list for %s',
  (search) => {
    expect(parse(search)).toEqual(defaultListQuery);
  },
);

it('gives back any query that it has written into an address', () => {
  const query = fc.record({
    page: fc.integer({ min: 1, max: 100 }),
    perPage: fc.integer({ min: 1, max: 50 }),
    sort: fc.constantFrom('id', 'unread', 'appointment'),
    order: fc.constantFrom('ASC', 'DESC'),
    search: fc.string({ unit: 'grapheme' }).map((text) => text.trim()),
    activeOnly: fc.boolean(),
    favouriteOnly: fc.boolean(),
  });
  fc.assert(
    fc.property(query, (each) => {
      expect(parse(formatListQuery(each).toString())).toEqual(each);
    }),
  );
});

it('loads a long list in parts, with no row twice when a new one shifts the rest', async () => {
  const ids = Array.from({ length: 400 }, (_, index) => 400 - index);
  const list = await loadList({ ...defaultListQuery, perPage: 50, page: 5 }, async ({ range }) => {
    const data = ids.slice(range[0], range[1] + 1).map((id) => ({ id }));
    ids.unshift(ids[0] + 1);
    return { data, total: ids.length };
  });
  expect(list.rows.map(({ id }) => id)).toEqual(Array.from({ length: 249 }, (_, index) => 400 - index));
  expect(list.hasMore).toBe(true);
});

import type { TaskKind } from '@medcabinet/domain';
import { isRecord } from '../client/decode.ts';
import { MAX_SEARCH_LENGTH } from './wire.ts';

/** What a list shows. It lives in the page's address, so that a link, a reload and «Назад» all keep it. */
export interface ListQuery {
  /** How many pages are shown: «Показать ещё» adds one. */
  page: number;
  perPage: number;
  sort: (typeof SORTS)[number];
  order: 'ASC' | 'DESC';
  search: string;
  activeOnly: boolean;
  favouriteOnly: boolean;
  /** Every kind when absent. The page's path stands for it, so it is not written into the address. */
  kind?: TaskKind;
}

const SORTS = ['id', 'unread', 'appointment'] as const;
const MAX_PAGE = 100;
const MAX_PER_PAGE = 50;

export const defaultListQuery: ListQuery = {
  page: 1,
  perPage: 6,
  sort: 'id',
  order: 'DESC',
  search: '',
  activeOnly: false,
  favouriteOnly: false,
};

function count(text: string | null, max: number): number | undefined {
  return text && /^[1-9]\d*$/.test(text) ? Math.min(Number(text), max) : undefined;
}

function filterIn(text: string | null): Record<string, unknown> {
  try {
    const filter: unknown = JSON.parse(text ?? '');
    return isRecord(filter) ? filter : {};
  } catch {
    return {};
  }
}

/** Anything unreadable falls back to its default: a mangled link still opens the list. */
export function parseListQuery(params: URLSearchParams): ListQuery {
  const filter = filterIn(params.get('filter'));
  return {
    page: count(params.get('page'), MAX_PAGE) ?? defaultListQuery.page,
    perPage: count(params.get('perPage'), MAX_PER_PAGE) ?? defaultListQuery.perPage,
    sort: SORTS.find((sort) => sort === params.get('sort')) ?? defaultListQuery.sort,
    order: params.get('order') === 'ASC' ? 'ASC' : 'DESC',
    search: typeof filter.search === 'string' ? filter.search.trim().slice(0, MAX_SEARCH_LENGTH) : '',
    activeOnly: filter.is_active === 1 || params.get('is_active') === '1',
    favouriteOnly: filter.is_favorite === 1 || params.get('is_favorite') === '1',
  };
}

export function wireFilter({ search, activeOnly, favouriteOnly }: ListQuery) {
  return {
    ...(search && { search }),
    ...(activeOnly && { is_active: 1 as const }),
    ...(favouriteOnly && { is_favorite: 1 as const }),
  };
}

/** Defaults are left out, which keeps the plain list's address plain. */
export function formatListQuery(query: ListQuery): URLSearchParams {
  const params = new URLSearchParams();
  if (query.search || query.activeOnly || query.favouriteOnly) params.set('filter', JSON.stringify(wireFilter(query)));
  for (const name of ['sort', 'order', 'page', 'perPage'] as const) {
    if (query[name] !== defaultListQuery[name]) params.set(name, String(query[name]));
  }
  return params;
}

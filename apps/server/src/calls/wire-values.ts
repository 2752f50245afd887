import type { Instant } from '@medcabinet/domain';

export const toSeconds = (instant: Instant) => Math.floor(instant / 1000);

export const wholeList = <Row>(data: Row[]) => ({ data, total: data.length });

const USUAL_PER_PAGE = 6;

/** A query that asks for no page gets the whole list. */
export function pageOf<Row>(rows: Row[], { page, perPage }: { page?: number; perPage?: number }) {
  const size = perPage ?? (page === undefined ? rows.length : USUAL_PER_PAGE);
  const start = ((page ?? 1) - 1) * size;
  return { data: rows.slice(start, start + size), total: rows.length };
}

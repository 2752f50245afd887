import type { Task } from '@medcabinet/domain';
import { useQueryClient, type QueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { SECTIONS } from './sections.ts';

/** Keyed by the session's cache, so that a search does not outlive signing out. */
const lastLists = new WeakMap<QueryClient, { href: string; rows: Task[] }>();

export function useRememberedList(rows: Task[] | undefined): void {
  const queries = useQueryClient();
  const { pathname, search } = useLocation();
  useEffect(() => {
    if (rows) lastLists.set(queries, { href: pathname + search, rows });
  }, [queries, pathname, search, rows]);
}

/** Leads to the tab, search and pages from which the task was opened, or else to the start of its section. */
export function useWayBack({ id, kind }: Pick<Task, 'id' | 'kind'>) {
  const last = lastLists.get(useQueryClient());
  const { label, href } = SECTIONS[kind];
  const isFromList = last?.href.startsWith(href) && last.rows.some((row) => row.id === id);
  return { label, href: last && isFromList ? last.href : href };
}

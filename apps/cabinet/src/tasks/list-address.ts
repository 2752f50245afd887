import { formatListQuery, parseListQuery, type ListQuery } from '@medcabinet/api';
import { useEffect, useEffectEvent, useState } from 'react';
import { useSearchParams } from 'react-router-dom';

const SEARCH_DELAY_MS = 300;

/** The list's query, kept in the address. */
export function useListAddress() {
  const [params, setParams] = useSearchParams();
  const query = parseListQuery(params);
  const change = (changes: Partial<ListQuery>) =>
    setParams(formatListQuery({ ...query, page: 1, ...changes }), { replace: true });
  return { query, change };
}

/** The search text, which gets to the address once the typing pauses. */
export function useSearchText() {
  const { query, change } = useListAddress();
  const [searchText, setSearchText] = useState(query.search);
  const [shownSearch, setShownSearch] = useState(query.search);
  const [sentSearch, setSentSearch] = useState(query.search);
  if (query.search !== shownSearch) {
    setShownSearch(query.search);
    // A link changed the address. When the field did, its text may be a few keys ahead already and must stay.
    if (query.search !== sentSearch) setSearchText(query.search);
  }

  const search = useEffectEvent(() => {
    const next = parseListQuery(formatListQuery({ ...query, search: searchText })).search;
    setSentSearch(next);
    if (next !== query.search) change({ search: next });
  });
  useEffect(() => {
    const timer = setTimeout(search, SEARCH_DELAY_MS);
    return () => clearTimeout(timer);
  }, [searchText]);

  return [searchText, setSearchText] as const;
}

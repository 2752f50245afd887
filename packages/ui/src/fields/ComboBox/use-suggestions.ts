import { useEffect, useEffectEvent, useState } from 'react';

export type Search<Item> = (query: string, signal: AbortSignal) => Promise<readonly Item[]>;

interface Reply<Item> {
  query: string;
  /** Absent when the search failed. */
  items?: readonly Item[];
}

const TYPING_PAUSE_MS = 300;

/** Searches once typing pauses. `query` is undefined while there is nothing to ask. */
export function useSuggestions<Item>(query: string | undefined, search: Search<Item>) {
  const [reply, setReply] = useState<Reply<Item>>();
  const isLoading = query !== undefined && reply?.query !== query;
  const ask = useEffectEvent(async (text: string, signal: AbortSignal) => search(text, signal));

  useEffect(() => {
    if (!isLoading) return undefined;
    const request = new AbortController();
    // A search is free to ignore the signal, so its late reply is dropped here.
    const settle = (items?: readonly Item[]) => {
      if (!request.signal.aborted) setReply({ query, items });
    };
    const timer = setTimeout(() => void ask(query, request.signal).then(settle, () => settle()), TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      request.abort();
    };
  }, [query, isLoading]);

  return {
    /** None while the next reply loads: an option found for other text could be chosen by mistake. */
    items: (query !== undefined && !isLoading && reply?.items) || [],
    isLoading,
    hasFailed: query !== undefined && !isLoading && !reply?.items,
    retry: () => setReply(undefined),
  };
}

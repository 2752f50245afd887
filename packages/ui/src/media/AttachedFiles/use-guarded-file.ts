import { failureOf, type AttachedFile } from '@medcabinet/domain';
import { useEffect, useEffectEvent, useState } from 'react';

export type FileLoader = (signal: AbortSignal) => Promise<Blob>;

function save(href: string, download: string) {
  Object.assign(document.createElement('a'), { href, download }).click();
}

/** Pictures and recordings are fetched at once, to be shown. Anything else waits until it is asked for. */
export function useGuardedFile({ name, kind, previewUrl }: AttachedFile, loader: FileLoader) {
  const [presses, setPresses] = useState(0);
  const [outcome, setOutcome] = useState<{ url?: string; problem?: string }>();
  const isWanted = presses > 0 || previewUrl !== undefined || kind === 'audio';
  const load = useEffectEvent(loader);

  useEffect(() => {
    if (!isWanted) return undefined;
    const loading = new AbortController();
    let url: string | undefined;
    async function fetchContent() {
      const content = await load(loading.signal);
      if (loading.signal.aborted) return;
      url = URL.createObjectURL(content);
      setOutcome({ url });
      if (presses > 0) save(url, name);
    }
    fetchContent().catch(
      (error: unknown) => loading.signal.aborted || setOutcome({ problem: failureOf(error).message }),
    );
    return () => {
      loading.abort();
      if (url) URL.revokeObjectURL(url);
    };
  }, [isWanted, presses, name]);

  function open() {
    if (outcome?.url) return save(outcome.url, name);
    setOutcome(undefined);
    setPresses(presses + 1);
  }

  return { ...outcome, isLoading: isWanted && !outcome, open };
}

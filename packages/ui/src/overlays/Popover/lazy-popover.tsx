import { lazy, Suspense, useDeferredValue, type ComponentType } from 'react';

/** A popover whose code is fetched when its button is pointed at, focused or pressed. Spread `intent` on that button. */
export function lazyPopover<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const Loaded = lazy(async () => ({ default: await load() }));
  const preload = () => void load().catch(() => undefined);

  function LazyPopover({ isOpen, ...props }: Props & { isOpen: boolean }) {
    // Deferred, it shows as soon as its code is here. After a fallback React would hold it back for 300 ms.
    const isReady = useDeferredValue(isOpen);
    return <Suspense>{isOpen && isReady && <Loaded {...(props as Props)} />}</Suspense>;
  }

  return { LazyPopover, intent: { onHoverStart: preload, onFocus: preload } };
}

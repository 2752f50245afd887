import { lazy, type ComponentType } from 'react';

/** `lazy` for a named export. */
export function lazyScreen<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  return lazy(async () => ({ default: await load() }));
}

/** For a part that the page can do without: if its code fails to arrive, nothing is drawn and the page stands. */
export function lazyExtra<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  return lazyScreen<Props>(() => load().catch(() => () => null));
}

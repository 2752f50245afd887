import { lazy, type ComponentType } from 'react';

/** `lazy` for a named export. */
export function lazyScreen<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  return lazy(async () => ({ default: await load() }));
}

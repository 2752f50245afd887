import { lazy, type ComponentType } from 'react';

/** `lazy` for a named export. `preload` fetches it ahead, and leaves a failure for the render to meet and report. */
export function lazyScreen<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  type Module = { default: ComponentType<Props> };
  let loaded: ComponentType<Props> | undefined;
  // React suspends on any real promise, and then keeps the fallback up for 300 ms. This one answers at once.
  // oxlint-disable-next-line unicorn/no-thenable
  const atOnce = (module: Module) => ({ then: (take: (module: Module) => void) => take(module) }) as Promise<Module>;
  const Screen = lazy(() => (loaded ? atOnce({ default: loaded }) : load().then((screen) => ({ default: screen }))));
  return Object.assign(Screen, { preload: async () => (loaded ??= await load().catch(() => undefined)) });
}

/** For a part that the page can do without: if its code fails to arrive, nothing is drawn and the page stands. */
export function lazyExtra<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  return lazyScreen<Props>(() => load().catch(() => () => null));
}

import { Children, isValidElement, type ReactNode } from 'react';
import { createRoutesFromChildren, matchRoutes, Routes } from 'react-router-dom';

/** A lazy screen. One with lazy pages of its own shows them in `routes`. */
interface Preloadable {
  preload?: () => Promise<{ routes?: ReactNode } | undefined>;
}

/** Fetches the code of every lazy screen that `routes` would render at the path, without rendering any. */
export function preloadRoute(routes: ReactNode, path: string): void {
  for (const element of Children.toArray(routes)) {
    if (!isValidElement<{ children?: ReactNode }>(element)) continue;
    const { children } = element.props;
    if (element.type === Routes) {
      const match = matchRoutes(createRoutesFromChildren(children), path)?.at(-1);
      preloadRoute(match?.route.element, `/${match?.params['*'] ?? ''}`);
    } else {
      void (element.type as Preloadable).preload?.().then((screen) => preloadRoute(screen?.routes, path));
      preloadRoute(children, path);
    }
  }
}

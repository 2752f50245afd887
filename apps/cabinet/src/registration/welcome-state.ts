import type { Location, NavigateProps } from 'react-router-dom';
import { paths } from '../app/paths.ts';
import { returnPathIn } from '../auth/return-path.ts';

export type Occasion = 'signIn' | 'registration';

export function isDeepLink(location: Location): boolean {
  return !['/lk', paths.tasks].includes(returnPathIn(location).replace(/\/$/, ''));
}

/** The way from `/auth` into the cabinet. Whoever asked for a particular page gets it with nothing on top. */
export function entryFrom(location: Location, occasion?: Occasion): NavigateProps {
  if (isDeepLink(location)) return { to: returnPathIn(location), replace: true };
  return { to: paths.tasks, replace: true, state: occasion && { welcome: occasion } };
}

export function occasionIn({ state }: Location): Occasion | undefined {
  return (state as { welcome?: Occasion } | null)?.welcome;
}

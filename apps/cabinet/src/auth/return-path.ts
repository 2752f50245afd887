import type { Path } from 'react-router-dom';
import { paths } from '../app/paths.ts';

const PARAMETER = 'next';

export function signInPathFor({ pathname, search }: Path): string {
  return `${paths.auth}?${new URLSearchParams({ [PARAMETER]: pathname + search })}`;
}

/** Only a page of the cabinet: a link from outside must not be able to send a signed-in patient anywhere else. */
export function returnPathIn({ search }: Pick<Path, 'search'>): string {
  const asked = new URLSearchParams(search).get(PARAMETER) ?? '';
  return /^\/lk(\/[\w-]+)*\/?(\?.*)?$/.test(asked) ? asked : paths.tasks;
}

/** What stands before the last thing that looks like a page of the cabinet, or else the address's folder. */
export function likelyBase(pathname: string): string {
  return /^(.*\/)(auth\/?|lk|lk\/.+|temptoken(\/.*)?)$/.exec(pathname)?.[1] ?? pathname.replace(/[^/]*$/, '');
}

/** Every folder that the address lies in or names, deepest first. */
export function possibleBases(pathname: string): string[] {
  const segments = pathname.replace(/\/$/, '').split('/');
  return segments.map((_, dropped) => `${segments.slice(0, segments.length - dropped).join('/')}/`);
}

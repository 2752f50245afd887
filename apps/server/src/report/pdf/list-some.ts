const MOST = 8;

/** Keeps the summary short. The rest is in the section's own table. */
export function listSome(items: string[], separator = ', '): string {
  const rest = items.length > MOST ? ` и ещё ${items.length - MOST}` : '';
  return items.slice(0, MOST).join(separator) + rest;
}

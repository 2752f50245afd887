const SLICE_MS = 12;

/** Reads a list row by row, and lets the page breathe: a plain back end sends a bracelet's month as 45,000 objects. */
export async function readInSlices<Reply>(data: unknown, read: (part: unknown) => Reply): Promise<Reply> {
  if (!Array.isArray(data) || data.length < 2) return read(data);
  const rows: unknown[] = [];
  let since = performance.now();
  for (const row of data) {
    rows.push(...(read([row]) as unknown[]));
    if (performance.now() - since < SLICE_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    since = performance.now();
  }
  return rows as Reply;
}

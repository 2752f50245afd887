const MAX_REMEMBERED = 50_000;

/** A diary repeats few texts many times: each is worked out once, and equal results share their memory. */
export function remembered<Result>(work: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    if (results.has(text)) return results.get(text) as Result;
    if (results.size === MAX_REMEMBERED) results.clear();
    const result = work(text);
    results.set(text, result);
    return result;
  };
}

/** A one-time code stays a string, so `0042` keeps its zeros. `#`, spaces and invisible marks come along with a paste. */
export function normalizeCode(text: string): string {
  return text.normalize('NFKC').replace(/[#\s\p{Cf}]/gu, '');
}

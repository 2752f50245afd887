/** `crypto.randomUUID` would do, but it is missing on pages served over plain HTTP inside a clinic's network. */
export function uniqueKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

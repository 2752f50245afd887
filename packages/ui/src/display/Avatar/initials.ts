/** The first letters of the first two words. Digits and signs give none, so a phone number has no initials. */
export function initialsOf(name: string): string {
  const letters = name.split(/\s+/).flatMap((word) => word.match(/\p{L}/u) ?? []);
  return letters.slice(0, 2).join('').toUpperCase();
}

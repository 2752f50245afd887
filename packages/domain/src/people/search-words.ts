/** The words of a text as a search compares them: in lower case, with ё as е and without punctuation. */
export function searchWords(text: string): string[] {
  const folded = text.normalize('NFKC').toLowerCase().replaceAll('ё', 'е');
  return folded.match(/[\p{L}\d]+/gu) ?? [];
}

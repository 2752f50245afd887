/** Adds the dots to a date that is being typed from left to right: `0503` becomes `05.03`, and `5.` becomes `05.`. */
export function maskDate(text: string): string {
  // Whoever begins with the year and a dash is writing the other way round.
  const yearFirst = /^(19|20)\.?(\d\d)-$/.exec(text);
  if (yearFirst && Number(yearFirst[2]) > 12) return `${yearFirst[1]}${yearFirst[2]}-`;
  if (/^\d{4}-/.test(text)) return text;
  return text
    .replace(/[-./,\s]+/g, '.')
    .replace(/^(\d)\./, '0$1.')
    .replace(/^(\d\d)(?=\d)/, '$1.')
    .replace(/^(\d\d\.)(\d)\./, (_all, day: string, month: string) => `${day}0${month}.`)
    .replace(/^(\d\d\.\d\d)(?=\d)/, '$1.');
}

import { quoted, type Findings } from './findings.ts';
import type { BodyRow } from './layout/blocks.ts';
import type { Column } from './layout/column-meanings.ts';
import { cellAt, type Sheet } from './sheet.ts';
import { isSeason, parseBirthDate, parseSex, seasonIn, type Owner } from './words/caption.ts';
import { isPlain, parseHeading } from './words/heading.ts';
import { plainWords } from './words/terms.ts';

const MAX_CHOICES = 30;
const ALL = 'all';

/** Whose each row is. A name that is given once stands for the rows below it. */
export function ownerReader(columns: Column[]): (row: BodyRow) => Owner {
  const names = columns.filter(({ role }) => role === 'person');
  const [birth, sex] = ['birthDate', 'sex'].map((wanted) => columns.find(({ role }) => role === wanted)?.index);
  let above = { key: '', titled: {}, owner: {} as Owner };
  return (row) => {
    const name = names
      .map(({ index }) => cellAt(row, index))
      .join(' ')
      .trim();
    const [birthCell, sexCell] = [cellAt(row, birth), cellAt(row, sex)];
    const key = name + birthCell + sexCell;
    if (above.titled === row.owner && (!key || key === above.key)) return above.owner;
    const owner = {
      name: name || row.owner.name,
      birthDate: parseBirthDate(birthCell) ?? row.owner.birthDate,
      sex: parseSex(sexCell) ?? row.owner.sex,
    };
    above = { key, titled: row.owner, owner };
    return owner;
  };
}

const keyOf = ({ name = '' }: Owner) =>
  plainWords(name)
    .replace(/[^\p{L}\d]/gu, '')
    .slice(0, 60);

/** Tells the chosen person's rows from the others', where a file names several people. */
export function choosePerson(owners: Set<Owner>, findings: Findings): (owner: Owner) => boolean {
  const names = new Map([...owners].map((owner) => [`name:${keyOf(owner)}`, owner.name ?? 'Без имени']));
  if (names.size < 2) return () => true;
  const offered = [...names].slice(0, MAX_CHOICES);
  const answer = findings.ask({
    id: 'person',
    text: 'В таблице записи нескольких людей. Чьи загрузить?',
    examples: offered.map(([, name]) => name),
    options: [...offered.map(([value, label]) => ({ value, label })), { value: ALL, label: 'Все: это один человек' }],
  });
  const chosen = new Set([...owners].filter((owner) => !answer || answer === ALL || answer === `name:${keyOf(owner)}`));
  return (owner) => chosen.has(owner);
}

/** Sheets named by month or by what is measured are one diary. «Мама» and «Папа» are not. */
export function chooseSheets(sheets: Sheet[], findings: Findings): Sheet[] {
  const names = sheets.map(({ name = '' }) => name);
  const isPartOfDiary = (name: string) => isSeason(name) || seasonIn(name) || isPlain(parseHeading(name));
  if (sheets.length < 2 || names.every(isPartOfDiary)) return sheets;
  const offered = names.slice(0, MAX_CHOICES).map((label, at) => ({ value: `sheet-${at + 1}`, label }));
  const answer = findings.ask({
    id: 'sheet',
    text: 'В книге несколько листов с записями. Какой загрузить?',
    examples: names,
    options: [...offered, { value: ALL, label: 'Все листы' }],
  });
  if (answer === ALL) return sheets;
  const chosen = sheets.filter((_, at) => answer === `sheet-${at + 1}`);
  if (chosen[0]) findings.note(`Загружается только лист ${quoted(chosen[0].name ?? '')}.`);
  return chosen;
}

import type { ArchiveMember } from '../../../archive/zip.ts';
import { readNumberFormats } from './number-formats.ts';
import { damagedWorkbook, linkedParts, readPart, type XmlElement } from './parts.ts';

export const isWorkbookPart = ({ name }: ArchiveMember) => /^xl\/workbook\d*\.xml$/i.test(name);

export interface Workbook {
  sheets: { title: string; isHidden: boolean; part: ArchiveMember | undefined }[];
  /** Its dates count from 1904, as old Excel for Mac had it. */
  is1904: boolean;
  /** The texts that cells refer to by number. */
  strings: string[];
  /** The number format of each cell style. */
  formats: string[];
}

/** A string is cut into runs where its font changes, and may carry a phonetic guide that is no part of it. */
export const isPieceOfString = ({ name, parent }: XmlElement) => name === 't' && parent?.name !== 'rPh';

async function readStrings(part: ArchiveMember | undefined): Promise<string[]> {
  const strings: string[] = [];
  if (!part) return strings;
  let pieces = '';
  await readPart(part, (element) => {
    if (isPieceOfString(element)) pieces += element.text;
    if (element.name !== 'si') return;
    strings.push(pieces);
    pieces = '';
  });
  return strings;
}

/** Everything of an xlsx file (ECMA-376) that is needed to understand its cells. */
export async function openWorkbook(members: ArchiveMember[]): Promise<Workbook> {
  const main = members.find(isWorkbookPart);
  if (!main) throw damagedWorkbook();
  const links = await linkedParts(members, main);
  const linksById = new Map(links.map((link) => [link.id, link]));
  const partOf = (wanted: string) => links.find(({ kind }) => kind === wanted)?.part;

  const sheets: Workbook['sheets'] = [];
  let is1904 = false;
  await readPart(main, ({ name, attributes }) => {
    if (name === 'workbookPr') is1904 ||= /^(?:1|true)$/.test(attributes.date1904 ?? '');
    if (name !== 'sheet') return;
    const [, id] = Object.entries(attributes).find(([key]) => key.endsWith(':id')) ?? [];
    const link = linksById.get(id);
    // A tab may be a chart or a macro.
    if (link ? link.kind !== 'worksheet' : !id) return;
    // Else a small file could have one large sheet read without end.
    if (sheets.some(({ part }) => part === link?.part)) throw damagedWorkbook();
    sheets.push({ title: attributes.name ?? '', isHidden: /hidden/i.test(attributes.state ?? ''), part: link?.part });
  });

  const strings = await readStrings(partOf('sharedStrings'));
  return { sheets, is1904, strings, formats: await readNumberFormats(partOf('styles')) };
}

import { posix } from 'node:path';
import { SaxesParser } from 'saxes';
import { encodingOf } from '../../../../reading/plain-text.ts';
import { UnreadableFile } from '../../../../reading/unreadable-file.ts';
import type { ArchiveMember } from '../../../archive/zip.ts';

const DEEPEST_NESTING = 64;

/** Programs leave control characters in text. */
const HARMLESS_FAULT = /: (?:disallowed character|malformed character entity)\.$/;

export const damagedWorkbook = () =>
  new UnreadableFile('Файл xlsx повреждён. Откройте его в Excel, сохраните ещё раз и загрузите снова.');

export interface XmlElement {
  /** Without a prefix: each program chooses its own. */
  name: string;
  attributes: Partial<Record<string, string>>;
  text: string;
  parent: XmlElement | undefined;
}

const withoutPrefix = (name: string) => name.slice(name.indexOf(':') + 1);

/** Streams one XML file of a workbook, and gives each element as it closes. */
export async function readPart(part: ArchiveMember | undefined, onElement: (element: XmlElement) => void) {
  if (!part) throw damagedWorkbook();
  const parser = new SaxesParser();
  const open: XmlElement[] = [];
  const addText = (text: string) => {
    const element = open.at(-1);
    if (element) element.text += text;
  };
  parser.on('error', ({ message }) => {
    if (!HARMLESS_FAULT.test(message)) throw damagedWorkbook();
  });
  parser.on('opentag', ({ name, attributes }) => {
    const element = { name: withoutPrefix(name), attributes, text: '', parent: open.at(-1) };
    if (open.push(element) > DEEPEST_NESTING) throw damagedWorkbook();
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => {
    const element = open.pop();
    if (element) onElement(element);
  });

  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const bytes of part.content()) {
    decoder ??= new TextDecoder(encodingOf(bytes).startsWith('utf-16') ? encodingOf(bytes) : 'utf-8');
    parser.write(decoder.decode(bytes, { stream: true }));
  }
  parser.close();
}

export interface LinkedPart {
  id: string | undefined;
  /** `worksheet`, `chartsheet`, `styles`, `sharedStrings`… */
  kind: string;
  part: ArchiveMember | undefined;
}

/** The files that `owner` refers to. Their names are free, and their case does not count. */
export async function linkedParts(members: ArchiveMember[], owner: ArchiveMember): Promise<LinkedPart[]> {
  const { dir, base } = posix.parse(owner.name);
  const byPath = new Map(members.map((member) => [`/${member.name}`.toLowerCase(), member]));
  const partAt = (path: string) => byPath.get(posix.resolve('/', dir, path.replaceAll('\\', '/')).toLowerCase());
  const links: LinkedPart[] = [];
  await readPart(partAt(`_rels/${base}.rels`), ({ name, attributes: { Id: id, Type = '', Target = '' } }) => {
    if (name === 'Relationship') links.push({ id, kind: posix.basename(Type), part: partAt(Target) });
  });
  return links;
}

import type { ArchiveMember } from '../../../archive/zip.ts';
import { readPart } from './parts.ts';

/** The formats that a file names only by number. The rest of them show a plain number. */
const BUILT_IN: Record<number, string> = {
  2: '0.00',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  14: 'm/d/yy',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'm/d/yy h:mm',
  39: '#,##0.00',
  40: '#,##0.00',
  45: 'mm:ss',
  46: '[h]:mm:ss',
  47: 'mmss.0',
};

/** East Asian editions have dates and times of their own, and WPS Office uses them everywhere. */
function asianFormat(id: number): string {
  if (id >= 32 && id <= 35) return 'h:mm:ss';
  return (id >= 27 && id <= 36) || (id >= 50 && id <= 58) ? 'm/d/yy' : '';
}

/** The number format of each cell style, in order. */
export async function readNumberFormats(styles: ArchiveMember | undefined): Promise<string[]> {
  if (!styles) return [];
  const custom = new Map<number, string | undefined>();
  const ids: number[] = [];
  await readPart(styles, ({ parent, attributes: { numFmtId, formatCode } }) => {
    if (parent?.name === 'numFmts') custom.set(Number(numFmtId), formatCode);
    if (parent?.name === 'cellXfs') ids.push(Number(numFmtId));
  });
  return ids.map((id) => custom.get(id) ?? BUILT_IN[id] ?? asianFormat(id));
}

import { buffer } from 'node:stream/consumers';
import yazl from 'yazl';

const attributesOf = (attributes: Record<string, string | number>) =>
  Object.entries(attributes)
    .map(([name, value]) => `${name}="${value}"`)
    .join(' ');

/** A time is `HH:mm` on 15 January 2024 in Moscow, `DD HH:mm` in that month, or as an export writes it. */
function dateOf(time: string): string {
  if (time.length > 8) return time;
  return `2024-01-${time.length > 5 ? time : `15 ${time}`}:00 +0300`;
}

interface Particulars {
  from?: string;
  to?: string;
  sourceName?: string;
  inside?: string;
}

export function appleRecord(type: string, value: string | number, unit: string, particulars: Particulars = {}): string {
  const { from = '08:05', to = from, sourceName = 'iPhone', inside = '' } = particulars;
  const fullType = `HK${type === 'SleepAnalysis' ? 'Category' : 'Quantity'}TypeIdentifier${type}`;
  const attributes = { type: fullType, sourceName, unit, startDate: dateOf(from), endDate: dateOf(to), value };
  return `<Record ${attributesOf(attributes)}>${inside}</Record>`;
}

export const appleExport = (elements: string[], dtd = '<!ELEMENT HealthData ANY>') =>
  `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE HealthData [${dtd}]>
<HealthData locale="ru_RU">
${elements.join('\n')}
</HealthData>
`;

export function zipOf(files: Record<string, string | Buffer>, { forceZip64Format = false, compress = true } = {}) {
  const zip = new yazl.ZipFile();
  for (const [name, content] of Object.entries(files)) {
    zip.addBuffer(Buffer.from(content), name, { forceZip64Format, compress });
  }
  zip.end({ forceZip64Format, comment: '' });
  return buffer(zip.outputStream);
}

import { plainTextOf } from '../reading/plain-text.ts';

const HEAD_BYTES = 4096;

const SIGNATURES = [
  ['zip', /^504b(?:0304|0506|0708)/],
  ['other-archive', /^(?:52617221|377abcaf|1f8b|425a68|fd377a58)/],
  ['picture', /^(?:25504446|89504e47|ffd8ff|47494638|.{8}66747970)/],
] as const;

export async function headOf(content: AsyncIterable<Buffer>): Promise<Buffer> {
  let head = Buffer.alloc(0);
  for await (const chunk of content) {
    head = Buffer.concat([head, chunk]);
    if (head.length >= HEAD_BYTES) break;
  }
  return head.subarray(0, HEAD_BYTES);
}

/** What a file is, going by its first bytes. Whatever is not known to be something else may be a table. */
export function formatOf(head: Buffer) {
  const start = head.toString('hex', 0, 8);
  const signed = SIGNATURES.find(([, signature]) => signature.test(start));
  if (signed) return signed[0];
  const text = plainTextOf(head).trimStart();
  if (!text.startsWith('<')) return 'table';
  if (/<(?:!DOCTYPE\s+)?HealthData\b/.test(text)) return 'apple-health';
  return /<ClinicalDocument\b/.test(text) ? 'clinical-document' : 'table';
}

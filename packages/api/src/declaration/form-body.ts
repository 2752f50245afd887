import { encodeQuery } from './query-string.ts';

/** The multipart body of an input that holds a file, with the other fields written as in a query. */
export function toFormBody(input: Record<string, unknown>): FormData | undefined {
  const entries = Object.entries(input);
  const files = entries.filter((entry): entry is [string, File] => entry[1] instanceof File);
  if (files.length === 0) return undefined;
  const fields = encodeQuery(Object.fromEntries(entries.filter(([, value]) => !(value instanceof File))));
  const body = new FormData();
  for (const [name, value] of [...fields, ...files]) body.append(name, value);
  return body;
}

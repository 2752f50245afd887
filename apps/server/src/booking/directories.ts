import type { FormField } from '@medcabinet/domain';
import { eq } from 'drizzle-orm';
import type { Database } from '../database/database.ts';
import { directoryEntries } from './tables.ts';

export function entriesOf(db: Database, directory: string) {
  const { id, name } = directoryEntries;
  return db.select({ id, name }).from(directoryEntries).where(eq(directoryEntries.directory, directory)).orderBy(id);
}

export async function withOptions(db: Database, field: FormField): Promise<FormField> {
  if (!field.directory) return field;
  const entries = await entriesOf(db, field.directory.resource);
  return { ...field, options: entries.map(({ id, name }) => ({ value: String(id), label: name })) };
}

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import pg from 'pg';

export async function withDatabase({ DATABASE_URL, DATA_DIR }, work) {
  const client = DATABASE_URL ? new pg.Client(DATABASE_URL) : await PGlite.create(join(DATA_DIR, 'database'));
  if (DATABASE_URL) await client.connect();
  try {
    return await work(async (text) => (await client.query(text)).rows);
  } finally {
    await (DATABASE_URL ? client.end() : client.close());
  }
}

/** Every row and sequence as text. Jobs are left out, because they change tables on the way. */
export async function rowsIn(select) {
  await select("set timezone = 'UTC'");
  const rows = {};
  const relations = `select oid::regclass::text as name, relkind::text as kind from pg_class
    where relnamespace::regnamespace::text in ('public', 'drizzle') and relkind in ('r', 'S') and relname !~ '^jobs'`;
  for (const { name, kind } of await select(relations)) {
    const row = kind === 'S' ? '(last_value, is_called)' : 'whole';
    rows[name] = (await select(`select ${row}::text as line from ${name} as whole`)).map(({ line }) => line).sort();
  }
  const constraints = "select conname from pg_constraint where connamespace = 'public'::regnamespace and contype = 'f'";
  return { ...rows, foreignKeys: (await select(constraints)).map(({ conname }) => conname).sort() };
}

export function filesOnDisk(folder) {
  const entries = existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [];
  const files = entries.filter((entry) => entry.isFile());
  return Object.fromEntries(files.map(({ name, parentPath }) => [name, readFileSync(join(parentPath, name))]));
}

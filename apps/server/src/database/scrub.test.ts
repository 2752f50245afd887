import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eq } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { accounts } from '../auth/tables.ts';
import { openEmbedded } from './embedded.ts';

test("a deleted account is in none of the embedded database's files once it is closed", async () => {
  const dataDir = await mkdtemp(join(tmpdir(), 'medcabinet-'));
  onTestFinished(() => rm(dataDir, { recursive: true }));
  const emails = ['kept@example.org', 'deleted@example.org'];
  const { db, close } = await openEmbedded(dataDir);
  await db.insert(accounts).values(emails.map((email) => ({ email, role: 'patient', createdAt: Date.now() })));
  await db.delete(accounts).where(eq(accounts.email, emails[1]));
  await close();

  const found = new Set();
  for (const entry of await readdir(dataDir, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const content = await readFile(join(entry.parentPath, entry.name));
    for (const email of emails) if (content.includes(email)) found.add(email);
  }
  expect([...found]).toEqual([emails[0]]);
}, 120_000);

import { normalizeEmail, parsePhone, phoneProblem } from '@medcabinet/domain';
import { eq } from 'drizzle-orm';
import { because, invalid, Refusal } from '../calls/refusal.ts';
import type { Database } from '../database/database.ts';
import { accounts } from './tables.ts';

async function accountWith(db: Database, column: 'phone' | 'email', value: string) {
  const [account] = await db.select().from(accounts).where(eq(accounts[column], value));
  return account;
}

/** The cabinet sends international digits with no plus; any other spelling is read as it would be dialled in Russia. */
async function findByPhone(db: Database, text: string) {
  return (await accountWith(db, 'phone', text)) ?? accountWith(db, 'phone', parsePhone(text));
}

/** `login` is the one spelling under which codes and attempts are kept. */
export async function findByLogin(db: Database, text: string) {
  if (text.includes('@')) {
    const login = normalizeEmail(text);
    return { login, account: await accountWith(db, 'email', login) };
  }
  const account = await findByPhone(db, text);
  return { login: account?.phone ?? parsePhone(text), account };
}

export async function registeredPhone(db: Database, text: string) {
  const account = await findByPhone(db, text);
  if (account?.phone) return { phone: account.phone, accountId: account.id };
  const problem = phoneProblem(text) && phoneProblem(parsePhone(text));
  if (problem) throw invalid({ phone: problem });
  const unknown = because('phoneNotRegistered');
  throw new Refusal(422, { ...unknown, errors: { phone: [unknown.message] } });
}

import { createStore, type Store } from '../client/store.ts';
import type { Session } from '../session/session.ts';
import { OUTBOX_VERSION, readUnsent, type Entry, type Unsent } from './unsent.ts';

/** What one account has entered and the server has not yet taken, oldest first. The account's tabs share it. */
export interface Outbox extends Store<readonly Unsent[]> {
  /** False once its session is over. Nothing may then be sent, as the token may be another account's. */
  isOpen: () => boolean;
  /** As stored this instant, whatever another tab has done. */
  find: (key: string) => Unsent | undefined;
  /** An entry that is there already keeps its place. */
  put: (entry: Entry) => void;
  /** Does nothing to an entry that has gone. */
  update: (key: string, change: Pick<Entry, 'wasTried' | 'failure' | 'isWaiting'>) => void;
  remove: (key: string) => void;
}

// An entry has a storage key of its own, so that two tabs never overwrite each other's.
const nameOf = (key: string) => `outbox.${key}`;

/** Of one account, or of all that have used this browser. */
export function countUnsent(session: Session, accountId?: number): number {
  const isEntry = new RegExp(`^${accountId ?? '\\d+'}\\.outbox\\.`);
  return session.listDrafts().filter((name) => isEntry.test(name)).length;
}

function open(session: Session, accountId: number): Outbox {
  const { token } = session.get();
  const prefix = `${accountId}.${nameOf('')}`;
  const inMemory = new Set<string>();
  const isOpen = () => token !== undefined && session.get().token === token;

  function find(key: string): Unsent | undefined {
    const stored = session.readDraft(accountId, nameOf(key));
    if (stored === undefined) return undefined;
    return { ...readUnsent(key, stored), isVolatile: inMemory.has(key) || undefined };
  }

  const list = () =>
    session
      .listDrafts()
      .flatMap((name) => (name.startsWith(prefix) && find(name.slice(prefix.length))) || [])
      .sort((one, other) => one.order - other.order || one.key.localeCompare(other.key));

  const state = createStore<readonly Unsent[]>(list());

  function write(key: string, entry: Unsent | undefined) {
    if (!isOpen()) return;
    const stored = entry && { ...entry, version: OUTBOX_VERSION, isVolatile: undefined };
    if (session.writeDraft(accountId, nameOf(key), stored)) inMemory.delete(key);
    else inMemory.add(key);
    state.set(list());
  }

  const page = typeof window === 'undefined' ? undefined : window;
  const followOtherTabs = ({ key }: StorageEvent) => key?.includes(prefix) && state.set(list());
  page?.addEventListener('storage', followOtherTabs);
  const stopFollowing = session.subscribe(() => {
    if (isOpen()) return;
    stopFollowing();
    page?.removeEventListener('storage', followOtherTabs);
  });

  return {
    get: state.get,
    subscribe: state.subscribe,
    isOpen,
    find,
    put(entry) {
      // Counted on from the last one, since the device's clock may be set back.
      const order = find(entry.key)?.order ?? Math.max(entry.enteredAt, (list().at(-1)?.order ?? 0) + 1);
      write(entry.key, { ...entry, order });
    },
    update(key, change) {
      const entry = find(key);
      const changed = entry && { ...entry, ...change };
      if (JSON.stringify(changed) !== JSON.stringify(entry)) write(key, changed);
    },
    remove: (key) => write(key, undefined),
  };
}

const opened = new WeakMap<Session, Map<number, Outbox>>();

export function outboxOf(session: Session, accountId: number): Outbox {
  const byAccount = opened.get(session) ?? new Map<number, Outbox>();
  const known = byAccount.get(accountId);
  // A screen that is closing after sign-out still asks, and must get the same one each time.
  const outbox = known && (known.isOpen() || !session.get().token) ? known : open(session, accountId);
  opened.set(session, byAccount.set(accountId, outbox));
  return outbox;
}

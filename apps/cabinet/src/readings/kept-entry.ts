import { uniqueKey, type Session } from '@medcabinet/api';
import type { TrackerId } from '@medcabinet/domain';
import type { ReadingRequest } from './reading-request.ts';
import { isDraft, type ReadingDraft } from './reading-draft.ts';

/** An entry that is not yet saved, as it is kept over a reload. */
export interface KeptEntry {
  read: () => ReadingDraft | undefined;
  write: (draft: ReadingDraft) => void;
  /** The same until the entry is forgotten, so that a repeat after a reload is still the same write. */
  key: () => string;
  forget: () => void;
  /** Forgets it, and returns the function that brings it back. */
  handOver: () => () => void;
}

export function keptEntry(
  session: Session,
  { accountId, personId }: { accountId: number; personId: number },
  trackerId: TrackerId,
  { original, prefilled }: ReadingRequest,
): KeptEntry {
  const subject = original?.id ?? (prefilled ? 'prefilled' : 'new');
  const name = `reading.${personId}.${trackerId}.${subject}`;
  const keyName = `${name}.key`;
  const forget = () => [name, keyName].forEach((each) => session.writeDraft(accountId, each, undefined));
  return {
    read() {
      const stored = session.readDraft(accountId, name);
      // What a device has just measured goes before what it measured last time.
      return !prefilled && isDraft(stored) ? stored : undefined;
    },
    write: (draft) => session.writeDraft(accountId, name, draft),
    key() {
      const stored = session.readDraft(accountId, keyName);
      const key = typeof stored === 'string' ? stored : uniqueKey();
      session.writeDraft(accountId, keyName, key);
      return key;
    },
    forget,
    handOver() {
      const kept = [name, keyName].map((each) => [each, session.readDraft(accountId, each)] as const);
      forget();
      return () => kept.forEach(([each, value]) => session.writeDraft(accountId, each, value));
    },
  };
}

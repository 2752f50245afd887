import { createStore, type Store } from '../client/store.ts';
import { createPreferences, type Preferences } from './preferences.ts';
import { createShelf } from './shelf.ts';

export interface SessionState {
  token?: string;
  /** Why there is no token, when there was one. */
  endedBy?: 'expiry' | 'signOut';
  /** What the sign-in page is to say about it. */
  farewell?: string;
}

export interface Session extends Store<SessionState> {
  /** On a borrowed device nothing outlives the tab. */
  start: (token: string, options?: { isBorrowedDevice?: boolean }) => void;
  /** Drops the token but keeps the drafts, for the same person to find after signing in again. */
  expire: () => void;
  /** Drops everything at once, in every tab. */
  end: (farewell?: string) => void;
  preferences: Preferences;
  readDraft: (accountId: number, name: string) => unknown;
  /** `undefined` removes the draft. Says whether it will outlive the page. */
  writeDraft: (accountId: number, name: string, draft: unknown) => boolean;
  /** Every draft that `end` would wipe, as `<account>.<name>`. */
  listDrafts: () => string[];
  isBorrowed: () => boolean;
  /** A reply kept for opening with no network. It goes with its token, and a borrowed device keeps none. */
  readCopy: (name: string) => unknown;
  writeCopy: (name: string, copy: unknown) => void;
  /** Where a flow has got to. It belongs to this tab, signed in or not, and goes at the next sign-in or sign-out. */
  readProgress: (name: string) => unknown;
  /** `undefined` removes it. */
  writeProgress: (name: string, progress: unknown) => void;
}

export interface SessionOptions {
  /** Prefixes the storage keys, so that the cabinet and the desk can be open in one browser. */
  name: string;
  /** The window whose storage is used. Without one the session lives in memory. */
  host?: Pick<Window, 'localStorage' | 'sessionStorage' | 'addEventListener'>;
}

function parseStored(text = ''): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function createSession({ name, host }: SessionOptions): Session {
  const device = createShelf(() => host?.localStorage);
  const tab = createShelf(() => host?.sessionStorage);
  const tokenKey = `${name}.token`;
  const drafts = `${name}.draft.`;
  const copies = `${name}.copy.`;
  const draftKey = (accountId: number, draft: string) => `${drafts}${accountId}.${draft}`;
  const progressKey = (flow: string) => `${name}.progress.${flow}`;
  const forgetProgress = () => tab.remove((key) => key.startsWith(progressKey('')));
  const removeEverywhere = (matches: (key: string) => boolean) => [device, tab].forEach((each) => each.remove(matches));

  let shelf = tab.read(tokenKey) ? tab : device;
  const state = createStore<SessionState>({ token: shelf.read(tokenKey) });
  const copyKey = (copy: string) => `${copies}${state.get().token?.slice(-8)}.${copy}`;

  function write(key: string, value: unknown) {
    // A screen that is closing must not put back what signing out has just wiped.
    if (!state.get().token) return false;
    if (value !== undefined) return shelf.write(key, JSON.stringify(value));
    removeEverywhere((each) => each === key);
    return true;
  }

  host?.addEventListener('storage', ({ key }) => {
    const token = device.read(tokenKey);
    const concernsThisTab = (key === tokenKey || key === null) && !tab.read(tokenKey);
    if (!concernsThisTab || token === state.get().token) return;
    shelf = device;
    forgetProgress();
    state.set(token ? { token } : { endedBy: 'signOut' });
  });

  return {
    preferences: createPreferences(`${name}-preferences`, device, host),
    get: state.get,
    subscribe: state.subscribe,
    start: (token, { isBorrowedDevice = false } = {}) => {
      shelf = isBorrowedDevice ? tab : device;
      shelf.remove((key) => key.startsWith(copies));
      shelf.write(tokenKey, token);
      forgetProgress();
      state.set({ token });
    },
    expire: () => {
      shelf.remove((key) => key === tokenKey || key.startsWith(copies));
      state.set({ endedBy: 'expiry' });
    },
    end: (farewell) => {
      removeEverywhere((key) => key.startsWith(`${name}.`));
      state.set({ endedBy: 'signOut', farewell });
    },
    readDraft: (accountId, draft) => parseStored(shelf.read(draftKey(accountId, draft))),
    writeDraft: (accountId, draft, value) => write(draftKey(accountId, draft), value),
    listDrafts: () =>
      [...new Set([...device.keys(), ...tab.keys()])]
        .filter((key) => key.startsWith(drafts))
        .map((key) => key.slice(drafts.length)),
    isBorrowed: () => shelf === tab,
    readCopy: (copy) => parseStored(shelf.read(copyKey(copy))),
    writeCopy: (copy, value) => {
      if (shelf === device) write(copyKey(copy), value);
    },
    readProgress: (flow) => parseStored(tab.read(progressKey(flow))),
    writeProgress: (flow, value) => {
      if (value === undefined) tab.remove((key) => key === progressKey(flow));
      else tab.write(progressKey(flow), JSON.stringify(value));
    },
  };
}

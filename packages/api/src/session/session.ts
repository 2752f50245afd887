import { createStore, type Store } from '../client/store.ts';
import { createShelf } from './shelf.ts';

export interface SessionState {
  token?: string;
  /** Why there is no token, when there was one. */
  endedBy?: 'expiry' | 'signOut';
}

export interface Session extends Store<SessionState> {
  /** On a borrowed device nothing outlives the tab. */
  start: (token: string, options?: { isBorrowedDevice?: boolean }) => void;
  /** Drops the token but keeps the drafts, for the same person to find after signing in again. */
  expire: () => void;
  /** Drops everything at once, in every tab. */
  end: () => void;
  readDraft: (accountId: number, name: string) => unknown;
  /** `undefined` removes the draft. */
  writeDraft: (accountId: number, name: string, draft: unknown) => void;
}

export interface SessionOptions {
  /** Prefixes the storage keys, so that the cabinet and the desk can be open in one browser. */
  name: string;
  /** The window whose storage is used. Without one the session lives in memory. */
  host?: Pick<Window, 'localStorage' | 'sessionStorage' | 'addEventListener'>;
}

export function createSession({ name, host }: SessionOptions): Session {
  const device = createShelf(() => host?.localStorage);
  const tab = createShelf(() => host?.sessionStorage);
  const tokenKey = `${name}.token`;
  const draftKey = (accountId: number, draft: string) => `${name}.draft.${accountId}.${draft}`;
  const removeEverywhere = (matches: (key: string) => boolean) => [device, tab].forEach((each) => each.remove(matches));

  let shelf = tab.read(tokenKey) ? tab : device;
  const state = createStore<SessionState>({ token: shelf.read(tokenKey) });

  host?.addEventListener('storage', ({ key }) => {
    const token = device.read(tokenKey);
    const concernsThisTab = (key === tokenKey || key === null) && !tab.read(tokenKey);
    if (!concernsThisTab || token === state.get().token) return;
    shelf = device;
    state.set(token ? { token } : { endedBy: 'signOut' });
  });

  return {
    get: state.get,
    subscribe: state.subscribe,
    start: (token, { isBorrowedDevice = false } = {}) => {
      shelf = isBorrowedDevice ? tab : device;
      shelf.write(tokenKey, token);
      state.set({ token });
    },
    expire: () => {
      shelf.remove((key) => key === tokenKey);
      state.set({ endedBy: 'expiry' });
    },
    end: () => {
      removeEverywhere((key) => key.startsWith(`${name}.`));
      state.set({ endedBy: 'signOut' });
    },
    readDraft: (accountId, draft) => {
      try {
        return JSON.parse(shelf.read(draftKey(accountId, draft)) ?? '') as unknown;
      } catch {
        return undefined;
      }
    },
    writeDraft: (accountId, draft, value) => {
      // A screen that is closing must not put back what signing out has just wiped.
      if (!state.get().token) return;
      if (value === undefined) removeEverywhere((key) => key === draftKey(accountId, draft));
      else shelf.write(draftKey(accountId, draft), JSON.stringify(value));
    },
  };
}

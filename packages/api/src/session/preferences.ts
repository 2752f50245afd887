import { createStore, type Store } from '../client/store.ts';
import type { Shelf } from './shelf.ts';

/** Choices that belong to the device, such as the size of text. They say nothing of a person and outlive signing out. */
export interface Preferences extends Store<Readonly<Record<string, unknown>>> {
  set: (name: string, value: string) => void;
}

export function createPreferences(key: string, shelf: Shelf, host?: Pick<Window, 'addEventListener'>): Preferences {
  function stored(): Record<string, unknown> {
    try {
      return { ...(JSON.parse(shelf.read(key) ?? '') as object) };
    } catch {
      return {};
    }
  }
  const store = createStore(stored());
  host?.addEventListener('storage', (event) => {
    if (event.key === key) store.set(stored());
  });
  return {
    ...store,
    set(name, value) {
      shelf.write(key, JSON.stringify({ ...stored(), [name]: value }));
      store.set(stored());
    },
  };
}

/** Browser storage that never throws: where it is blocked or full, values last as long as the page. */
export interface Shelf {
  read: (key: string) => string | undefined;
  /** Says whether the value will outlive the page. */
  write: (key: string, value: string) => boolean;
  keys: () => string[];
  remove: (matches: (key: string) => boolean) => void;
}

export function createShelf(open: () => Storage | undefined): Shelf {
  const fallback = new Map<string, string>();
  const attempt = <Result>(action: (storage: Storage) => Result): Result | undefined => {
    try {
      const storage = open();
      return storage && action(storage);
    } catch {
      return undefined;
    }
  };
  const keys = () => [
    ...fallback.keys(),
    ...(attempt((storage) => Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '')) ?? []),
  ];
  return {
    keys,
    read: (key) => fallback.get(key) ?? attempt((storage) => storage.getItem(key)) ?? undefined,
    write: (key, value) => {
      const isStored = attempt((storage) => {
        storage.setItem(key, value);
        return true;
      });
      if (isStored) fallback.delete(key);
      else fallback.set(key, value);
      return Boolean(isStored);
    },
    remove: (matches) => {
      for (const key of keys().filter(matches)) {
        fallback.delete(key);
        attempt((storage) => storage.removeItem(key));
      }
    },
  };
}

/** Browser storage that never throws: where it is blocked or full, values last as long as the page. */
export interface Shelf {
  read: (key: string) => string | undefined;
  write: (key: string, value: string) => void;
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
  return {
    read: (key) => fallback.get(key) ?? attempt((storage) => storage.getItem(key)) ?? undefined,
    write: (key, value) => {
      const isStored = attempt((storage) => {
        storage.setItem(key, value);
        return true;
      });
      if (isStored) fallback.delete(key);
      else fallback.set(key, value);
    },
    remove: (matches) => {
      for (const key of fallback.keys()) if (matches(key)) fallback.delete(key);
      attempt((storage) => {
        const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '');
        for (const key of keys.filter(matches)) storage.removeItem(key);
      });
    },
  };
}

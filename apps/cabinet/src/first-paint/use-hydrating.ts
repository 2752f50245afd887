import { useSyncExternalStore } from 'react';

const never = () => () => {};

/** True while the page is drawn in advance, and in the one render that takes that drawing over. */
export const useHydrating = () =>
  useSyncExternalStore(
    never,
    () => false,
    () => true,
  );

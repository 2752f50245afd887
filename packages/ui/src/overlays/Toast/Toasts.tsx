import { useSyncExternalStore } from 'react';
import type { ToastStore } from './toast-store.ts';
import * as styles from './Toast.css.ts';
import { ToastCard } from './ToastCard.tsx';

const EDGES = ['top', 'bottom'] as const;

export function Toasts({ store }: { store: ToastStore }) {
  const shown = useSyncExternalStore(store.subscribe, store.getShown, store.getShown);
  return EDGES.map((edge) => (
    // Radix leaves a live region readable behind an open dialog, and React Aria its top layer.
    <div key={edge} aria-live="polite" data-react-aria-top-layer className={styles.region[edge]}>
      {shown
        .filter(({ isGlobal }) => (isGlobal ? 'top' : 'bottom') === edge)
        .map((toast) => (
          <ToastCard key={toast.id} toast={toast} store={store} />
        ))}
    </div>
  ));
}

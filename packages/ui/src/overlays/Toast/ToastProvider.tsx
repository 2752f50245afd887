import { createContext, use, useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { createToastStore, type Toast, type ToastStore } from './toast-store.ts';
import * as styles from './Toast.css.ts';
import { ToastCard } from './ToastCard.tsx';

const ShowToastContext = createContext<((toast: Toast) => void) | undefined>(undefined);

/** Wraps the app once, inside UiProvider. */
export function ToastProvider({ children }: { children: ReactNode }) {
  const [store] = useState(createToastStore);

  useEffect(() => {
    const holdWhileHidden = () => store.hold('hidden', document.hidden);
    holdWhileHidden();
    document.addEventListener('visibilitychange', holdWhileHidden);
    return () => document.removeEventListener('visibilitychange', holdWhileHidden);
  }, [store]);

  return (
    <ShowToastContext value={store.show}>
      {children}
      <Toasts store={store} edge="top" />
      <Toasts store={store} edge="bottom" />
    </ShowToastContext>
  );
}

/** Gives the function that shows a toast. It never changes, so it is safe among an effect's dependencies. */
export function useToast(): (toast: Toast) => void {
  const show = use(ShowToastContext);
  if (!show) throw new Error('useToast needs a ToastProvider above it.');
  return show;
}

function Toasts({ store, edge }: { store: ToastStore; edge: 'top' | 'bottom' }) {
  const shown = useSyncExternalStore(store.subscribe, store.getShown, store.getShown);
  return (
    // Radix leaves a live region readable behind an open dialog, and React Aria its top layer.
    <div aria-live="polite" data-react-aria-top-layer className={styles.region[edge]}>
      {shown
        .filter(({ isGlobal }) => (isGlobal ? 'top' : 'bottom') === edge)
        .map((toast) => (
          <ToastCard key={toast.id} toast={toast} store={store} />
        ))}
    </div>
  );
}

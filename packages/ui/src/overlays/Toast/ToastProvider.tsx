import { createContext, use, useEffect, useState, type ReactNode } from 'react';
import { createToastStore, type Toast } from './toast-store.ts';
import { Toasts } from './Toasts.tsx';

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
      <Toasts store={store} />
    </ShowToastContext>
  );
}

/** Gives the function that shows a toast. It never changes, so it is safe among an effect's dependencies. */
export function useToast(): (toast: Toast) => void {
  const show = use(ShowToastContext);
  if (!show) throw new Error('useToast needs a ToastProvider above it.');
  return show;
}

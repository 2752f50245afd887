import { CircleAlert, CircleCheck, Info, TriangleAlert, X } from 'lucide-react';
import { useEffect, useRef, type FocusEvent } from 'react';
import { Button } from '../../actions/Button/Button.tsx';
import { IconButton } from '../../actions/IconButton/IconButton.tsx';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import type { ShownToast, ToastStore } from './toast-store.ts';
import * as styles from './Toast.css.ts';

const LOOKS = {
  info: { glyph: Info, tone: 'accent', label: undefined },
  success: { glyph: CircleCheck, tone: 'good', label: 'Готово' },
  warning: { glyph: TriangleAlert, tone: 'warning', label: 'Внимание' },
  error: { glyph: CircleAlert, tone: 'danger', label: 'Ошибка' },
} as const;

export function ToastCard({ toast, store }: { toast: ShownToast; store: ToastStore }) {
  const { id, message, kind = 'info', action } = toast;
  const cameFrom = useRef<EventTarget>(null);

  // A card that is removed under the pointer or the focus gets no event to say so.
  useEffect(
    () => () => {
      store.hold(`pointer ${id}`, false);
      store.hold(`focus ${id}`, false);
    },
    [store, id],
  );

  function holdForFocus({ currentTarget, relatedTarget }: FocusEvent) {
    if (!currentTarget.contains(relatedTarget)) cameFrom.current = relatedTarget;
    store.hold(`focus ${id}`, true);
  }

  function close() {
    if (cameFrom.current instanceof HTMLElement) cameFrom.current.focus({ preventScroll: true });
    store.dismiss(id);
  }

  return (
    <div
      className={styles.card}
      onPointerEnter={() => store.hold(`pointer ${id}`, true)}
      onPointerLeave={() => store.hold(`pointer ${id}`, false)}
      onFocusCapture={holdForFocus}
      onBlurCapture={() => store.hold(`focus ${id}`, false)}
    >
      <span className={styles.icon}>
        <Icon {...LOOKS[kind]} />
      </span>
      <div className={styles.content}>
        <p className={styles.message}>{message}</p>
        {action && (
          <Button
            variant="quiet"
            size="compact"
            onPress={() => {
              close();
              action.onPress();
            }}
          >
            {action.label}
          </Button>
        )}
      </div>
      <IconButton icon={X} label="Закрыть уведомление" onPress={close} />
    </div>
  );
}

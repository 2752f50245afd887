import * as Radix from '@radix-ui/react-dialog';
import { X } from 'lucide-react';
import { useCallback, useRef, useState, type FocusEvent } from 'react';
import { UNSAFE_PortalProvider as PortalProvider } from 'react-aria';
import { IconButton } from '../../actions/IconButton/IconButton.tsx';
import * as styles from './Dialog.css.ts';
import type { DialogProps } from './Dialog.tsx';
import { DialogBody } from './DialogBody.tsx';

type ModalProps = DialogProps & { role: 'dialog' | 'alertdialog' };

/** What Dialog and ConfirmDialog share. */
export function Modal({ isOpen, ...rest }: ModalProps) {
  return (
    <Radix.Root open={isOpen} onOpenChange={() => rest.onClose()}>
      <Radix.Portal>
        <Radix.Overlay className={styles.scrim}>
          <Window {...rest} />
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

function findOpener() {
  const focused = document.activeElement;
  // A menu item is gone by the time the dialog closes; the button that opened the menu is not.
  const menuButtonId = focused?.closest('[role="menu"]')?.getAttribute('aria-labelledby');
  return menuButtonId ? document.getElementById(menuButtonId) : focused;
}

function Window({
  role,
  title,
  description,
  actions,
  size = 'regular',
  onClose,
  children,
}: Omit<ModalProps, 'isOpen'>) {
  // Read while rendering, before a field with autoFocus takes the focus.
  const [opener] = useState(findOpener);
  const windowRef = useRef<HTMLDivElement>(null);
  const popoversRef = useRef<HTMLDivElement>(null);
  const lastFocus = useRef<{ control?: HTMLElement; isInPopover: boolean }>({ isInPopover: false });
  const getPopoverHost = useCallback(() => popoversRef.current, []);

  function leaveToUpperLayer(event: Event) {
    const isOnToast = event.target instanceof Element && event.target.closest('[data-react-aria-top-layer]');
    if (isOnToast || popoversRef.current?.hasChildNodes()) event.preventDefault();
  }

  /** When a popover closes, Radix takes the focus to the window before React Aria can give it back to the field. */
  function returnFromPopover({ target, currentTarget }: FocusEvent<HTMLElement>) {
    const last = lastFocus.current;
    if (popoversRef.current?.contains(target)) last.isInPopover = true;
    else if (target === currentTarget && last.isInPopover) last.control?.focus();
    else lastFocus.current = { control: target, isInPopover: false };
  }

  function focusWindow(event: Event) {
    event.preventDefault();
    windowRef.current?.focus();
  }

  function focusOpener(event: Event) {
    event.preventDefault();
    // The page may already have moved the focus on, to the next dialog or to a new heading.
    if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus();
  }

  return (
    <Radix.Content
      ref={windowRef}
      role={role}
      className={styles.window[size]}
      {...(!description && { 'aria-describedby': undefined })}
      onFocusCapture={returnFromPopover}
      onOpenAutoFocus={focusWindow}
      onCloseAutoFocus={focusOpener}
      onEscapeKeyDown={leaveToUpperLayer}
      onPointerDownOutside={leaveToUpperLayer}
    >
      {/* Radix makes everything outside the dialog inert, so React Aria's popovers have to open inside it. */}
      <PortalProvider getContainer={getPopoverHost}>
        <div className={styles.panel}>
          <div className={styles.header}>
            <Radix.Title className={styles.title}>{title}</Radix.Title>
            {role === 'dialog' && <IconButton icon={X} label="Закрыть" onPress={onClose} />}
          </div>
          <DialogBody>
            {description && <Radix.Description className={styles.description}>{description}</Radix.Description>}
            {children}
          </DialogBody>
          {actions && <div className={styles.actions}>{actions}</div>}
        </div>
      </PortalProvider>
      <div ref={popoversRef} />
    </Radix.Content>
  );
}

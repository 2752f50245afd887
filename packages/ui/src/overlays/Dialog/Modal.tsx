import * as Radix from '@radix-ui/react-dialog';
import { X } from 'lucide-react';
import {
  useCallback,
  useRef,
  useState,
  type FocusEvent,
  type MouseEvent,
  type RefObject,
  type SyntheticEvent,
} from 'react';
import { UNSAFE_PortalProvider as PortalProvider } from 'react-aria';
import { IconButton } from '../../actions/IconButton/IconButton.tsx';
import { useAfterPress } from '../after-press.ts';
import * as styles from './Dialog.css.ts';
import type { DialogProps } from './dialog-props.ts';
import { DialogBody } from './DialogBody.tsx';

type ModalProps = DialogProps & { role: 'dialog' | 'alertdialog' };

/** What Dialog and ConfirmDialog share. */
export function Modal({ isOpen, ...props }: ModalProps) {
  return isOpen && <OpenModal {...props} />;
}

function OpenModal({ holdsInput, ...rest }: Omit<ModalProps, 'isOpen'>) {
  // Read while rendering, before a field with autoFocus takes the focus.
  const [opener] = useState(findOpener);
  const isDue = useAfterPress();
  const popoversRef = useRef<HTMLDivElement>(null);
  const isScrimPressed = useRef(false);

  // Radix's own detection misses the first press outside after a React Aria button has stopped a pointer event.
  const scrimEvents = {
    onPointerDownCapture({ target, currentTarget }: SyntheticEvent) {
      isScrimPressed.current = target === currentTarget && !popoversRef.current?.hasChildNodes();
    },
    onClick({ target, currentTarget, detail }: MouseEvent) {
      // The rest of a double click that opened the dialog lands here.
      if (isScrimPressed.current && target === currentTarget && detail < 2 && !holdsInput) rest.onClose();
    },
  };

  if (!isDue) return null;
  return (
    <Radix.Root open onOpenChange={() => rest.onClose()}>
      <Radix.Portal>
        <Radix.Overlay className={styles.scrim} data-scrim {...scrimEvents}>
          <Window {...rest} opener={opener} popoversRef={popoversRef} />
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

type WindowProps = Omit<ModalProps, 'isOpen'> & {
  opener: Element | null;
  popoversRef: RefObject<HTMLDivElement | null>;
};

function Window({
  role,
  title,
  description,
  actions,
  closer,
  size = 'regular',
  onClose,
  opener,
  popoversRef,
  children,
}: WindowProps) {
  const windowRef = useRef<HTMLDivElement>(null);
  const lastFocus = useRef<{ control?: HTMLElement; isInPopover: boolean }>({ isInPopover: false });
  const getPopoverHost = useCallback(() => popoversRef.current, [popoversRef]);

  function leaveToPopover(event: Event) {
    if (popoversRef.current?.hasChildNodes()) event.preventDefault();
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
      onEscapeKeyDown={leaveToPopover}
      onPointerDownOutside={(event) => event.preventDefault()}
    >
      {/* Radix makes everything outside the dialog inert, so React Aria's popovers have to open inside it. */}
      <PortalProvider getContainer={getPopoverHost}>
        <div className={styles.panel}>
          <div className={styles.header}>
            <Radix.Title className={styles.title}>{title}</Radix.Title>
            {role === 'dialog' && <IconButton icon={X} label="Закрыть" {...closer} onPress={onClose} />}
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

import type { ReactNode } from 'react';
import { Modal } from './Modal.tsx';

export interface DialogProps {
  isOpen: boolean;
  /** Asked for by the close button, Escape and a press outside. The dialog stays until `isOpen` changes. */
  onClose: () => void;
  title: string;
  /** A line under the title, read out when the dialog opens. */
  description?: string;
  /** Buttons, the main one last. They stay in view while the content scrolls. */
  actions?: ReactNode;
  size?: 'regular' | 'wide';
  children?: ReactNode;
}

/** A modal window; on a phone, a sheet at the bottom of the screen. */
export function Dialog(props: DialogProps) {
  return <Modal {...props} role="dialog" />;
}

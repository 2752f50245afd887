import type { ReactNode } from 'react';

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

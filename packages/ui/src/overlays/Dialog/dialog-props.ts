import type { ReactNode } from 'react';
import type { Glyph } from '../../foundations/Icon/Icon.tsx';

export interface DialogProps {
  isOpen: boolean;
  /** Asked for by the close button, Escape and a press outside. The dialog stays until `isOpen` changes. */
  onClose: () => void;
  title: string;
  /** A line under the title, read out when the dialog opens. */
  description?: string;
  /** Buttons, the main one last. They stay in view while the content scrolls. */
  actions?: ReactNode;
  /** Replaces the cross and «Закрыть», for a dialog that is only put aside. */
  closer?: { icon: Glyph; label: string };
  /** Closing would lose what was entered, so a press outside, which is often a slip, does nothing. */
  holdsInput?: boolean;
  size?: 'regular' | 'wide';
  children?: ReactNode;
}

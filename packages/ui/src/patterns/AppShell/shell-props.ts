import type { Glyph } from '../../foundations/Icon/Icon.tsx';

export interface NavItem {
  label: string;
  href: string;
  icon: Glyph;
  isCurrent?: boolean;
  /** How many unread things wait in the section. */
  badge?: number;
}

export interface ShellMenuContent {
  /** The first three stand in a phone's tab bar; the rest go under «Ещё». */
  items: readonly NavItem[];
  /** Who is signed in. Leave it out until that is known. */
  person?: { name: string; detail?: string; avatarSrc?: string };
  /** The phone as it should be shown, and a label that is «Поддержка» by default. */
  support?: { phone: string; label?: string };
  onSignOut: () => void;
}

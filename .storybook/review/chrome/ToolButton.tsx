import type { LucideIcon } from 'lucide-react';
import * as styles from './chrome.css.ts';

interface Props {
  label: string;
  icon?: LucideIcon;
  isIconOnly?: boolean;
  tone?: 'primary' | 'move' | 'good' | 'bad';
  /** It keeps the focus, so that stepping back to the very start does not lose a keyboard's place. */
  isDisabled?: boolean;
  onPress: () => void;
}

export function ToolButton({ label, icon: Glyph, isIconOnly, tone, isDisabled, onPress }: Props) {
  return (
    <button
      type="button"
      className={styles.button}
      data-tone={tone}
      aria-disabled={isDisabled}
      onClick={isDisabled ? undefined : onPress}
      {...(isIconOnly && { 'aria-label': label, title: label, 'data-icon-only': true })}
    >
      {Glyph && <Glyph size={15} className={styles.glyph} aria-hidden />}
      {!isIconOnly && label}
    </button>
  );
}

import { clsx } from 'clsx';
import { Button as AriaButton } from 'react-aria-components';
import { Icon, type Glyph } from '../../foundations/Icon/Icon.tsx';
import { Spinner } from '../../foundations/Spinner/Spinner.tsx';
import * as buttonStyles from '../Button/Button.css.ts';
import type { ButtonProps } from '../Button/Button.tsx';
import * as styles from './IconButton.css.ts';

export interface IconButtonProps extends Pick<ButtonProps, 'onPress' | 'type' | 'isPending' | 'isDisabled' | 'ref'> {
  icon: Glyph;
  /** What the button does, as a screen reader says it. */
  label: string;
  variant?: 'plain' | 'primary' | 'secondary';
  /** The role that a surrounding React Aria component gives the button, such as `previous` in a calendar. */
  slot?: string | null;
}

export function IconButton({ icon, label, variant = 'plain', ...rest }: IconButtonProps) {
  const look = variant === 'plain' ? styles.plain : buttonStyles.variant[variant];
  return (
    <AriaButton className={clsx(buttonStyles.button, styles.square, look)} aria-label={label} {...rest}>
      {rest.isPending ? <Spinner /> : <Icon glyph={icon} />}
    </AriaButton>
  );
}

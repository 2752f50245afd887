import type { Ref } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import { Spinner } from '../../foundations/Spinner/Spinner.tsx';
import { buttonClass, type ButtonLook } from './button-look.ts';

export interface ButtonProps extends ButtonLook {
  onPress?: () => void;
  type?: 'button' | 'submit';
  /** The id of the form to submit, for a button that stands outside it. */
  form?: string;
  /** Shows a spinner and ignores presses, but keeps the label and the focus. */
  isPending?: boolean;
  /** Looks and is announced as disabled but still takes a press, so that the form can say what is missing. */
  isBlocked?: boolean;
  isDisabled?: boolean;
  autoFocus?: boolean;
  /** A fuller name where the label alone is ambiguous. It must begin with the visible label. */
  'aria-label'?: string;
  ref?: Ref<HTMLButtonElement>;
}

export function Button({ variant, size, fullWidth, icon, isBlocked, children, ...rest }: ButtonProps) {
  return (
    <AriaButton className={buttonClass({ variant, size, fullWidth })} aria-disabled={isBlocked || undefined} {...rest}>
      {rest.isPending ? <Spinner /> : icon && <Icon glyph={icon} />}
      {children}
    </AriaButton>
  );
}

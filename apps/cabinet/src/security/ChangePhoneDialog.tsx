import type { SecurityDialogProps } from './dialog-props.ts';

export function ChangePhoneDialog(_: SecurityDialogProps) {
  return null;
}

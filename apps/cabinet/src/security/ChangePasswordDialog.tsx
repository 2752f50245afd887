import type { SecurityDialogProps } from './dialog-props.ts';

export function ChangePasswordDialog(_: SecurityDialogProps) {
  return null;
}

import type { SecurityDialogProps } from './dialog-props.ts';

export function ChangeEmailDialog(_: SecurityDialogProps) {
  return null;
}

import type { SecurityDialogProps } from './dialog-props.ts';

export function CreatePasswordDialog(_: SecurityDialogProps) {
  return null;
}

import { ContactChangeDialog } from './contact-change/ContactChangeDialog.tsx';
import type { SecurityDialogProps } from './dialog-props.ts';

/** Keep it rendered while closed: after a reload at the code step it opens by itself. */
export function ChangeEmailDialog(props: SecurityDialogProps) {
  return <ContactChangeDialog channel="email" {...props} />;
}

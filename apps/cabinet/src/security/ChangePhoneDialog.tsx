import { ContactChangeDialog } from './contact-change/ContactChangeDialog.tsx';
import type { SecurityDialogProps } from './dialog-props.ts';

/** Keep it rendered while closed: after a reload at the code step it opens by itself. */
export function ChangePhoneDialog(props: SecurityDialogProps) {
  return <ContactChangeDialog channel="sms" {...props} />;
}

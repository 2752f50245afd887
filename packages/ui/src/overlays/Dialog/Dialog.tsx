import type { DialogProps } from './dialog-props.ts';
import { Modal } from './Modal.tsx';

/** A modal window; on a phone, a sheet at the bottom of the screen. */
export function Dialog(props: DialogProps) {
  return <Modal {...props} role="dialog" />;
}

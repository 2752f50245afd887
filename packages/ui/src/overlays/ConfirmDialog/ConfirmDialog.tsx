import { Button } from '../../actions/Button/Button.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { Modal } from '../Dialog/Modal.tsx';

export interface ConfirmDialogProps {
  isOpen: boolean;
  /** The patient declined. Not called while `isPending`. */
  onClose: () => void;
  /** The dialog stays open, so that it can show `isPending` and `error`: close it when the work is done. */
  onConfirm: () => void;
  /** The question: «Отменить запись?» */
  title: string;
  /** What will follow. */
  description?: string;
  /** A verb that answers the question without it: «Отменить запись», not «Да». */
  confirmLabel: string;
  cancelLabel?: string;
  /** For what cannot be undone. */
  isDestructive?: boolean;
  isPending?: boolean;
  /** Why the confirmed action failed. */
  error?: string;
}

export function ConfirmDialog(props: ConfirmDialogProps) {
  const { onClose, onConfirm, confirmLabel, cancelLabel = 'Отмена', isDestructive, isPending, error, ...rest } = props;
  const decline = () => {
    if (!isPending) onClose();
  };
  const actions = (
    <>
      {/* The focus starts on the harmless answer, so that a second Enter destroys nothing. */}
      <Button variant="quiet" autoFocus isBlocked={isPending} onPress={decline}>
        {cancelLabel}
      </Button>
      <Button variant={isDestructive ? 'danger' : 'primary'} isPending={isPending} onPress={onConfirm}>
        {confirmLabel}
      </Button>
    </>
  );
  return (
    <Modal {...rest} role="alertdialog" onClose={decline} actions={actions}>
      {error && (
        <div role="alert">
          <Text tone="danger" weight="medium">
            {error}
          </Text>
        </div>
      )}
    </Modal>
  );
}

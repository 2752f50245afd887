import { ConfirmDialog } from '@medcabinet/ui';
import { lossAtSignOut } from './unsent-wording.ts';

interface SignOutWarningProps {
  count: number;
  /** How many of them another account left. */
  ofOthers: number;
  onConfirm: () => void;
  onClose: () => void;
}

export function SignOutWarning({ count, ofOthers, ...handlers }: SignOutWarningProps) {
  return (
    <ConfirmDialog
      {...handlers}
      isOpen
      isDestructive
      title="Выйти и удалить неотправленное?"
      description={lossAtSignOut(count, ofOthers)}
      confirmLabel="Выйти и удалить"
      cancelLabel="Остаться"
    />
  );
}

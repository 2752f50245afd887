import { ConfirmDialog } from '@medcabinet/ui';
import { countOfEntries } from './unsent-wording.ts';

interface SignOutWarningProps {
  count: number;
  onConfirm: () => void;
  onClose: () => void;
}

export function SignOutWarning({ count, ...handlers }: SignOutWarningProps) {
  return (
    <ConfirmDialog
      {...handlers}
      isOpen
      isDestructive
      title="Выйти и удалить неотправленное?"
      description={`На этом устройстве не отправлено: ${countOfEntries(count)}. При выходе всё сохранённое здесь стирается, и врач этого не увидит.`}
      confirmLabel="Выйти и удалить"
      cancelLabel="Остаться"
    />
  );
}

import { revokeDevice, revokeOtherDevices } from '@medcabinet/api';
import type { Device } from '@medcabinet/domain';
import { ConfirmDialog, useToast } from '@medcabinet/ui';
import { useQueryClient } from '@tanstack/react-query';
import { useClient } from '../../app/client-context.ts';
import { devicesQuery } from '../queries.ts';
import { useWrite } from '../write.ts';
import { deviceTitle } from './device-title.ts';

export type Revoked = Device | 'others';

interface RevokeDialogProps {
  target: Revoked;
  onClose: (isRevoked: boolean) => void;
}

const CONSEQUENCE = 'Кабинет там сразу закроется, и войти можно будет только заново.';

function wordingOf(target: Revoked) {
  if (target !== 'others') {
    const description = `${deviceTitle(target)}. ${CONSEQUENCE}`;
    return { title: 'Отключить устройство?', description, done: 'Устройство отключено' };
  }
  const description = `${CONSEQUENCE} На этом устройстве вы останетесь в кабинете.`;
  return { title: 'Отключить остальные устройства?', description, done: 'Остальные устройства отключены' };
}

export function RevokeDialog({ target, onClose }: RevokeDialogProps) {
  const client = useClient();
  const queries = useQueryClient();
  const showToast = useToast();
  const { queryKey } = devicesQuery(client);
  const { mutate, isPending, failure } = useWrite(
    () => (target === 'others' ? revokeOtherDevices(client) : revokeDevice(client, target.id)),
    queryKey,
  );
  const { done, ...question } = wordingOf(target);

  function finish() {
    const remains = ({ id, isCurrent }: Device) => (target === 'others' ? isCurrent : id !== target.id);
    queries.setQueryData(queryKey, (devices) => devices?.filter(remains));
    showToast({ kind: 'success', message: done });
    onClose(true);
  }

  return (
    <ConfirmDialog
      {...question}
      isOpen
      isDestructive
      confirmLabel="Отключить"
      isPending={isPending}
      error={failure?.message}
      onConfirm={() => mutate(undefined, { onSuccess: finish })}
      onClose={() => onClose(false)}
    />
  );
}

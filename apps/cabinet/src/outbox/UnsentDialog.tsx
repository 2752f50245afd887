import { unsentStatus, type Unsent } from '@medcabinet/api';
import { dateInZone, formatMoment } from '@medcabinet/domain';
import { Button, ConfirmDialog, Dialog, Inline, Stack, StatusChip, Text, useNow, useTimeZone } from '@medcabinet/ui';
import { useState } from 'react';
import { causeOf, describeUnsent } from './unsent-wording.ts';

interface UnsentDialogProps {
  entries: readonly Unsent[];
  retry: (entry: Unsent) => void;
  retryAll: () => void;
  remove: (entry: Unsent) => void;
  onClose: () => void;
}

const CHIPS = {
  sending: { tone: 'progress', children: 'Отправляется' },
  waiting: { tone: 'progress', children: 'Ждёт связи' },
  held: { tone: 'warning', children: 'Ждёт повтора' },
  refused: { tone: 'danger', children: 'Не принято' },
} as const;

const MAY_HAVE_ARRIVED = 'Если запись всё же успела дойти до сервера, там она останется.';

export function UnsentDialog({ entries, retry, retryAll, remove, onClose }: UnsentDialogProps) {
  const now = useNow();
  const timeZone = useTimeZone();
  const today = dateInZone(now, timeZone);
  const [removedKey, setRemovedKey] = useState<string>();
  const removed = entries.find(({ key }) => key === removedKey);
  const mayGo = entries.some((entry) => unsentStatus(entry) !== 'refused');

  function row(entry: Unsent) {
    const { what, where, at } = describeUnsent(entry, today);
    const status = unsentStatus(entry);
    return (
      <Stack as="li" key={entry.key} gap={1}>
        <Text weight="strong">{what}</Text>
        <Text size="small" tone="muted">
          {[where, at && formatMoment(at, now, timeZone)].filter(Boolean).join(' · ')}
        </Text>
        {status === 'refused' && <Text tone="danger">{causeOf(entry)}</Text>}
        <Inline justify="between">
          <StatusChip {...CHIPS[status]} />
          <Inline gap={1}>
            {status === 'refused' && entry.kind !== 'unreadable' && (
              <Button variant="quiet" size="compact" aria-label={`Повторить: ${what}`} onPress={() => retry(entry)}>
                Повторить
              </Button>
            )}
            <Button
              variant="quiet"
              size="compact"
              aria-label={`Удалить: ${what}`}
              onPress={() => setRemovedKey(entry.key)}
            >
              Удалить
            </Button>
          </Inline>
        </Inline>
      </Stack>
    );
  }

  return (
    <Dialog
      isOpen
      onClose={onClose}
      title="Неотправленное"
      description="Пока запись в этом списке, врач может её не видеть."
      actions={<Button onPress={mayGo ? retryAll : onClose}>{mayGo ? 'Повторить' : 'Готово'}</Button>}
    >
      {entries.length > 0 ? (
        <Stack as="ul" gap={5} aria-label="Неотправленные записи">
          {entries.map(row)}
        </Stack>
      ) : (
        <Text role="status">Неотправленных записей нет.</Text>
      )}
      {removed && (
        <ConfirmDialog
          isOpen
          isDestructive
          title="Удалить и не отправлять?"
          description={`${describeUnsent(removed, today).what}${removed.wasTried && unsentStatus(removed) !== 'refused' ? `. ${MAY_HAVE_ARRIVED}` : ''}`}
          confirmLabel="Удалить"
          onConfirm={() => remove(removed)}
          onClose={() => setRemovedKey(undefined)}
        />
      )}
    </Dialog>
  );
}

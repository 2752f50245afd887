import { Banner, Button } from '@medcabinet/ui';
import { useState } from 'react';
import { useClient } from '../app/client-context.ts';
import { useBackClosesDialog } from '../shell/back-closes-dialog.ts';
import { countOfEntries, outlookOf } from './unsent-wording.ts';
import { UnsentDialog } from './UnsentDialog.tsx';
import { useDelivery } from './use-delivery.ts';
import { useUnsent } from './use-unsent.ts';

/** Says on every page what has not reached the server. */
export function UnsentNotice({ accountId }: { accountId: number }) {
  const { session } = useClient();
  const entries = useUnsent();
  const delivery = useDelivery(accountId, entries);
  const [isOpen, setOpen] = useState(false);
  useBackClosesDialog('unsent', isOpen, () => setOpen(false));

  // An ordinary write passes through the outbox too, and must not make the page jump.
  const isLate = entries.some(({ failure, isWaiting }) => failure !== undefined || isWaiting !== undefined);
  const { tone, text } = outlookOf(entries, session.isBorrowed());
  const show = (
    <Button variant="secondary" size="compact" aria-label="Показать неотправленное" onPress={() => setOpen(true)}>
      Показать
    </Button>
  );
  return (
    <>
      {isLate && (
        <Banner tone={tone} title={`Не отправлено: ${countOfEntries(entries.length)}`} action={show}>
          {text}
        </Banner>
      )}
      {isOpen && <UnsentDialog entries={entries} {...delivery} onClose={() => setOpen(false)} />}
    </>
  );
}

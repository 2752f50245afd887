import { Banner, Button } from '@medcabinet/ui';
import { Suspense, useState } from 'react';
import { CrashBoundary } from '../app/CrashBoundary.tsx';
import { lazyScreen } from '../app/lazy-screen.ts';
import { loadOutboxScreens } from './load-outbox.ts';
import { useUnsent } from './use-unsent.ts';

const UnsentNotice = lazyScreen(async () => (await loadOutboxScreens()).UnsentNotice);

const reload = (
  <Button variant="secondary" size="compact" onPress={() => location.reload()}>
    Обновить страницу
  </Button>
);

/** Loads the senders only once there is something to send, and then keeps them. */
export function LazyUnsentNotice({ accountId }: { accountId: number }) {
  const hasUnsent = useUnsent().length > 0;
  const [isNeeded, setNeeded] = useState(hasUnsent);
  if (hasUnsent && !isNeeded) setNeeded(true);
  const fallback = () =>
    hasUnsent && (
      <Banner tone="warning" action={reload}>
        Есть неотправленные записи
      </Banner>
    );
  return (
    <CrashBoundary fallback={fallback}>
      <Suspense>{isNeeded && <UnsentNotice accountId={accountId} />}</Suspense>
    </CrashBoundary>
  );
}

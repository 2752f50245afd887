import { Banner } from '@medcabinet/ui';
import { useSyncExternalStore, type ReactNode } from 'react';
import { useClient } from './client-context.ts';

function subscribeToConnection(onChange: () => void) {
  const events = ['online', 'offline'];
  events.forEach((name) => addEventListener(name, onChange));
  return () => events.forEach((name) => removeEventListener(name, onChange));
}

export function useConnectionNotice(offlineAdvice?: ReactNode): ReactNode {
  const { isSlow } = useClient();
  const isOnline = useSyncExternalStore(
    subscribeToConnection,
    () => navigator.onLine,
    () => true,
  );
  const isWaiting = useSyncExternalStore(isSlow.subscribe, isSlow.get, isSlow.get);

  if (!isOnline) return <Banner tone="warning">Нет подключения к интернету{offlineAdvice}</Banner>;
  return isWaiting ? (
    <Banner tone="neutral">Медленное соединение. Ждём ответа сервера.{offlineAdvice}</Banner>
  ) : undefined;
}

import { uniqueKey } from '@medcabinet/api';
import type { Tariff } from '@medcabinet/domain';
import { createPurchaseMachine } from '@medcabinet/flows';
import { useQueryClient } from '@tanstack/react-query';
import { useMachine } from '@xstate/react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useClient } from '../app/client-context.ts';
import { useConnectionNotice } from '../app/connection-notice.tsx';
import { bannersQuery, tariffsQuery } from '../tariffs/queries.ts';
import { forgetAwaitedCard } from './awaited-card.ts';
import { purchaseServices } from './purchase-services.ts';
import { PurchaseScreen } from './PurchaseScreen.tsx';

interface PurchaseDialogProps {
  tariff: Pick<Tariff, 'id' | 'name' | 'services'>;
  promoCode?: string;
  onClose: () => void;
}

/** Open for as long as it is mounted. */
export function PurchaseDialog({ tariff: { id, name, services }, promoCode, onClose }: PurchaseDialogProps) {
  const client = useClient();
  const queries = useQueryClient();
  const [machine] = useState(() => createPurchaseMachine(purchaseServices(client, queries)));
  const [key] = useState(uniqueKey);
  const [snapshot, send] = useMachine(machine, { input: { key, tariff: { id, name }, promoCode } });

  const isBought = snapshot.matches('bought');
  useEffect(() => {
    if (!isBought) return;
    forgetAwaitedCard(client, queries);
    // A new card changes the profile's rights, the tariffs and what the promo code is worth.
    void queries.invalidateQueries();
  }, [isBought, client, queries]);

  const isWithdrawn = snapshot.matches('refused') && !snapshot.can({ type: 'RETRY' });
  useEffect(() => {
    if (!isWithdrawn) return;
    void queries.invalidateQueries(tariffsQuery(client));
    void queries.invalidateQueries(bannersQuery(client));
  }, [isWithdrawn, client, queries]);

  const isClosed = snapshot.matches('closed');
  const close = useEffectEvent(onClose);
  useEffect(() => {
    if (isClosed) close();
  }, [isClosed]);

  useEffect(() => {
    const resume = ({ persisted }: PageTransitionEvent) => persisted && send({ type: 'RETURN' });
    addEventListener('pageshow', resume);
    return () => removeEventListener('pageshow', resume);
  }, [send]);

  const connection = useConnectionNotice();
  const suspended = services.filter(({ isSuspended }) => isSuspended).map((service) => service.name);
  return <PurchaseScreen snapshot={snapshot} send={send} suspended={suspended} connection={connection} />;
}

import { uniqueKey } from '@medcabinet/api';
import { createPurchaseMachine } from '@medcabinet/flows';
import { useQueryClient } from '@tanstack/react-query';
import { useMachine } from '@xstate/react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useClient } from '../app/client-context.ts';
import { purchaseServices } from './purchase-services.ts';
import { PurchaseScreen } from './PurchaseScreen.tsx';

interface PurchaseDialogProps {
  tariff: { id: number; name: string };
  promoCode?: string;
  onClose: () => void;
}

/** Open for as long as it is mounted. */
export function PurchaseDialog({ tariff: { id, name }, promoCode, onClose }: PurchaseDialogProps) {
  const client = useClient();
  const queries = useQueryClient();
  const [machine] = useState(() => createPurchaseMachine(purchaseServices(client, queries)));
  const [key] = useState(uniqueKey);
  const [snapshot, send] = useMachine(machine, { input: { key, tariff: { id, name }, promoCode } });

  const isBought = snapshot.matches('bought');
  useEffect(() => {
    // A new card changes the profile's rights, the tariffs and what the promo code is worth.
    if (isBought) void queries.invalidateQueries();
  }, [isBought, queries]);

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

  return <PurchaseScreen snapshot={snapshot} send={send} />;
}

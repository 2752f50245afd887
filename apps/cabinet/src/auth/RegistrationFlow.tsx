import type { LoginProgress } from '@medcabinet/flows';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useBackButton } from '../app/back-button.ts';
import { RegistrationRoute } from '../registration/RegistrationRoute.tsx';

/** Registration as a step after the phone: the browser's «Назад» does what «Изменить номер» does. */
export function RegistrationFlow({ login, onBack }: { login: LoginProgress; onBack: () => void }) {
  // The history is reconciled before the next render, so it reads the ref.
  const isOpen = useRef(true);
  const [isLeaving, setIsLeaving] = useState(false);
  function leave() {
    isOpen.current = false;
    setIsLeaving(true);
  }
  const hasExtraEntry = useBackButton(() => isOpen.current, leave);

  const handBack = useEffectEvent(onBack);
  useEffect(() => {
    if (isLeaving && !hasExtraEntry) handBack();
  }, [isLeaving, hasExtraEntry]);

  return <RegistrationRoute phone={login.phone} isBorrowedDevice={login.isBorrowedDevice} onChangePhone={leave} />;
}

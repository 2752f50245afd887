import type { LoginOutput, LoginProgress, LoginStart } from '@medcabinet/flows';
import { Loader } from '@medcabinet/ui';
import { Suspense, useState } from 'react';
import { useClient } from '../app/client-context.ts';
import { lazyScreen } from '../app/lazy-screen.ts';
import { readKeptProgress, useKeptProgress } from '../codes/kept-progress.ts';
import { LoginFlow } from './LoginFlow.tsx';

const RestoreRoute = lazyScreen(async () => (await import('./restore/RestoreRoute.tsx')).RestoreRoute);
const RegistrationFlow = lazyScreen(async () => (await import('./RegistrationFlow.tsx')).RegistrationFlow);

type HandOver = LoginProgress & { next: Exclude<LoginOutput['next'], 'cabinet'> };

const KEPT_AS = 'handOver';

/** Login, and the two flows that it hands the phone over to. All three live at one address. */
export function LoginRoute() {
  const client = useClient();
  const [handOver, setHandOver] = useState(() => readKeptProgress<HandOver>(client, KEPT_AS));
  const [start, setStart] = useState<LoginStart>();
  useKeptProgress(KEPT_AS, handOver, '');

  function returnTo(step: LoginStart['step'], { phone, method, isBorrowedDevice, sentCodes }: LoginProgress) {
    setStart({ step, phone, method, isBorrowedDevice, sentCodes });
    setHandOver(undefined);
  }

  if (!handOver) return <LoginFlow start={start} onHandOver={(next, progress) => setHandOver({ ...progress, next })} />;

  const isRestore = handOver.next === 'restore';
  return (
    <Suspense
      fallback={
        <Loader fill="screen" label={isRestore ? 'Открываем восстановление пароля' : 'Открываем регистрацию'} />
      }
    >
      {isRestore ? (
        <RestoreRoute login={handOver} onBack={(progress) => returnTo('method', progress)} />
      ) : (
        <RegistrationFlow login={handOver} onBack={() => returnTo('phone', handOver)} />
      )}
    </Suspense>
  );
}

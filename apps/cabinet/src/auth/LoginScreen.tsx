import { Loader } from '@medcabinet/ui';
import { lazy, Suspense } from 'react';
import { useConnectionNotice } from '../app/connection-notice.tsx';
import { VisitorPage } from '../app/VisitorPage.tsx';
import type { LoginProps } from './login-props.ts';
import { PhoneForm } from './PhoneForm.tsx';

const LaterSteps = lazy(async () => ({ default: (await import('./LaterSteps.tsx')).LaterSteps }));

export function LoginScreen(props: LoginProps) {
  const connectionNotice = useConnectionNotice();
  const isAtPhone = props.snapshot.matches('phone');
  return (
    <>
      {isAtPhone && (
        <VisitorPage title="Вход" subtitle="Укажите телефон, к которому привязана ваша карта.">
          <PhoneForm {...props} />
          {connectionNotice}
        </VisitorPage>
      )}
      {/* Rendered from the moment the phone is sent, so that its code downloads while the server answers. */}
      {!props.snapshot.matches({ phone: 'entering' }) && (
        <Suspense fallback={!isAtPhone && <Loader fill="screen" />}>
          <LaterSteps {...props} />
        </Suspense>
      )}
    </>
  );
}

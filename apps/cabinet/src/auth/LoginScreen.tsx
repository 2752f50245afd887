import { Loader } from '@medcabinet/ui';
import { lazy, Suspense, use } from 'react';
import { useConnectionNotice } from '../app/connection-notice.tsx';
import { VisitorPage } from '../app/VisitorPage.tsx';
import { GreetingContext } from '../registration/greeting-context.ts';
import type { LoginProps } from './login-props.ts';
import { PhoneForm } from './PhoneForm.tsx';

const LaterSteps = lazy(async () => ({ default: (await import('./LaterSteps.tsx')).LaterSteps }));

export function LoginScreen(props: LoginProps) {
  const connectionNotice = useConnectionNotice();
  const greeting = use(GreetingContext);
  const isAtPhone = props.snapshot.matches('phone');
  return (
    <>
      {isAtPhone && (
        <VisitorPage
          title="Вход/Регистрация"
          subtitle="Укажите телефон. Если вы здесь впервые, предложим регистрацию."
          greeting={greeting}
        >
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

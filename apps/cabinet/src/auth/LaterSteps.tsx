import { Button, IconPassword, Loader } from '@medcabinet/ui';
import { useConnectionNotice } from '../app/connection-notice.tsx';
import { VisitorPage } from '../app/VisitorPage.tsx';
import { CodeForm } from './CodeForm.tsx';
import { EnteredPhone } from './EnteredPhone.tsx';
import type { LoginProps } from './login-props.ts';
import { PasswordForm } from './PasswordForm.tsx';

/** Everything after the phone. It is a chunk of its own, which keeps the first page light. */
export function LaterSteps({ snapshot, send }: LoginProps) {
  const connectionNotice = useConnectionNotice();
  const { codeConfirmation } = snapshot.children;
  const back = { label: 'Изменить номер', onPress: () => send({ type: 'CHANGE_PHONE' }) };
  const phone = <EnteredPhone phone={snapshot.context.phone} />;

  if (snapshot.matches('code') && codeConfirmation) {
    return (
      <VisitorPage title="Код из СМС" subtitle={<>Для входа по номеру {phone}</>} back={back}>
        <CodeForm actor={codeConfirmation} send={send} submitLabel="Войти" />
        <Button variant="quiet" icon={IconPassword} onPress={() => send({ type: 'USE_PASSWORD' })}>
          Войти по паролю
        </Button>
        {connectionNotice}
      </VisitorPage>
    );
  }

  if (snapshot.matches('password')) {
    return (
      <VisitorPage title="Введите пароль" subtitle={<>Для входа по номеру {phone}</>} back={back}>
        <PasswordForm snapshot={snapshot} send={send} />
        {connectionNotice}
      </VisitorPage>
    );
  }

  if (snapshot.matches('toRestore')) return <Loader fill="screen" label="Открываем восстановление пароля" />;
  if (snapshot.matches('toRegistration')) return <Loader fill="screen" label="Открываем регистрацию" />;
  return snapshot.matches('signedIn') && <Loader fill="screen" label="Открываем кабинет" />;
}

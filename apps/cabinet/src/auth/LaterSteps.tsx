import { formatPhone, NBSP, reasonMessages } from '@medcabinet/domain';
import { Banner, Button, IconPassword, Loader, Text } from '@medcabinet/ui';
import { useConnectionNotice } from '../app/connection-notice.tsx';
import { VisitorPage } from '../app/VisitorPage.tsx';
import { CodeForm } from './CodeForm.tsx';
import type { LoginProps } from './login-props.ts';
import { PasswordForm } from './PasswordForm.tsx';

/** Everything after the phone. It is a chunk of its own, which keeps the first page light. */
export function LaterSteps({ snapshot, send }: LoginProps) {
  const connectionNotice = useConnectionNotice();
  const { codeConfirmation } = snapshot.children;
  const changePhone = () => send({ type: 'CHANGE_PHONE' });
  const back = { label: 'Изменить номер', onPress: changePhone };
  const phone = (
    <Text as="span" tone="default" weight="strong" numeric>
      {formatPhone(snapshot.context.phone).replaceAll(' ', NBSP)}
    </Text>
  );

  if (snapshot.matches('unknownPhone')) {
    return (
      <VisitorPage title="Проверьте номер" subtitle={<>Вы указали {phone}</>}>
        <Banner tone="warning" title={reasonMessages.phoneNotRegistered}>
          Если в номере нет ошибки, обратитесь в поддержку.
        </Banner>
        <Button onPress={changePhone} fullWidth>
          Изменить номер
        </Button>
      </VisitorPage>
    );
  }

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

  return snapshot.matches('signedIn') && <Loader fill="screen" label="Открываем кабинет" />;
}

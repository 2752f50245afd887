import { reasonMessages } from '@medcabinet/domain';
import type { RegistrationEvent, RegistrationSnapshot } from '@medcabinet/flows';
import { Banner, Button, Loader } from '@medcabinet/ui';
import { useConnectionNotice } from '../app/connection-notice.tsx';
import { FailureBanner } from '../app/FailureBanner.tsx';
import { VisitorPage } from '../app/VisitorPage.tsx';
import { CodeForm } from '../auth/CodeForm.tsx';
import { EnteredPhone } from '../auth/EnteredPhone.tsx';
import { ConsentForm } from './ConsentForm.tsx';

interface RegistrationProps {
  snapshot: RegistrationSnapshot;
  send: (event: RegistrationEvent) => void;
}

export function RegistrationScreen({ snapshot, send }: RegistrationProps) {
  const connectionNotice = useConnectionNotice();
  const { codeConfirmation } = snapshot.children;
  const phone = <EnteredPhone phone={snapshot.context.phone} />;
  const leave = () => send({ type: 'BACK_TO_LOGIN' });
  const back = { label: 'Изменить номер', onPress: leave };

  if (snapshot.matches('consent')) {
    return (
      <VisitorPage title="Регистрация" subtitle={<>Вы указали {phone}</>} back={back}>
        <Banner title="Пользователь не обнаружен в системе. Пройдите регистрацию">
          Если вы уже пользовались кабинетом, сначала проверьте, нет ли в номере ошибки.
        </Banner>
        <FailureBanner failure={snapshot.context.failure} />
        <ConsentForm onConsent={() => send({ type: 'CONSENT' })} />
        {connectionNotice}
      </VisitorPage>
    );
  }

  if (snapshot.matches('code') && codeConfirmation) {
    return (
      <VisitorPage title="Код из СМС" subtitle={<>Для регистрации по номеру {phone}</>} back={back}>
        <CodeForm actor={codeConfirmation} send={send} submitLabel="Далее" />
        {connectionNotice}
      </VisitorPage>
    );
  }

  if (snapshot.matches('phoneTaken')) {
    return (
      <VisitorPage title="Кабинет уже создан" subtitle={<>Вы указали {phone}</>}>
        <Banner title={reasonMessages.phoneAlreadyRegistered}>
          Регистрироваться не нужно: войдите по коду из СМС.
        </Banner>
        <Button onPress={leave}>Перейти ко входу</Button>
      </VisitorPage>
    );
  }

  return <Loader fill="screen" label={snapshot.matches('registered') ? 'Открываем анкету' : 'Возвращаемся ко входу'} />;
}

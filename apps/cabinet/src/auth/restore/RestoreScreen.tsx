import { reasonMessages } from '@medcabinet/domain';
import { Banner, Button, Loader } from '@medcabinet/ui';
import { VisitorPage } from '../../app/VisitorPage.tsx';
import { CodeStep } from './CodeStep.tsx';
import { NewPasswordStep } from './NewPasswordStep.tsx';
import { EmailStep, PhoneStep } from './RecipientSteps.tsx';
import type { RestoreProps } from './restore-props.ts';
import { RestorePage } from './RestorePage.tsx';
import { UnknownPhone } from './UnknownPhone.tsx';

function TooLate({ send }: RestoreProps) {
  return (
    <RestorePage send={send} title="Нужен новый код">
      <Banner tone="warning" title={reasonMessages.codeExpired}>
        Если вы уже сохраняли новый пароль и связь прервалась, сначала попробуйте войти с ним.
      </Banner>
      <Button onPress={() => send({ type: 'RESEND_CODE' })}>Отправить код ещё раз</Button>
    </RestorePage>
  );
}

function PasswordChanged({ snapshot, send }: RestoreProps) {
  return (
    <VisitorPage
      title="Пароль изменён"
      subtitle="Новый пароль уже действует, а прежний больше не подойдёт. На других устройствах нужно будет войти заново."
    >
      {snapshot.matches('signingIn') ? (
        <Loader label="Входим в кабинет" />
      ) : (
        <>
          <Banner tone="warning" title="Не удалось войти автоматически">
            {snapshot.context.failure?.message}
          </Banner>
          <Button onPress={() => send({ type: 'BACK_TO_LOGIN' })}>Войти с новым паролем</Button>
        </>
      )}
    </VisitorPage>
  );
}

export function RestoreScreen(props: RestoreProps) {
  const { snapshot } = props;
  if (snapshot.matches('phone')) return <PhoneStep {...props} />;
  if (snapshot.matches('email')) return <EmailStep {...props} />;
  if (snapshot.matches('code')) return <CodeStep {...props} />;
  if (snapshot.matches('password')) return <NewPasswordStep {...props} />;
  if (snapshot.matches('tooLate')) return <TooLate {...props} />;
  if (snapshot.matches('signingIn') || snapshot.matches('notSignedIn')) return <PasswordChanged {...props} />;
  if (snapshot.matches('unknownPhone')) return <UnknownPhone {...props} />;
  return <Loader fill="screen" label={snapshot.matches('signedIn') ? 'Открываем кабинет' : 'Возвращаемся ко входу'} />;
}

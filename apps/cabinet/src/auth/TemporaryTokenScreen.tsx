import type { Failure } from '@medcabinet/domain';
import { Banner, Button, IconRetry, Loader, Stack } from '@medcabinet/ui';
import { useConnectionNotice } from '../app/connection-notice.tsx';
import { FailureBanner } from '../app/FailureBanner.tsx';
import { VisitorPage } from '../app/VisitorPage.tsx';

export type LinkStep = { name: 'confirming' | 'exchanging' } | { name: 'failed'; failure: Failure };

interface TemporaryTokenScreenProps {
  step: LinkStep;
  /** Someone's cabinet is already open in this browser. */
  isSignedIn: boolean;
  onSignIn: () => void;
  onLeave: () => void;
}

export function TemporaryTokenScreen({ step, isSignedIn, onSignIn, onLeave }: TemporaryTokenScreenProps) {
  const connectionNotice = useConnectionNotice();
  const leave = (variant: 'primary' | 'secondary') => (
    <Button variant={variant} onPress={onLeave}>
      {isSignedIn ? 'Остаться в открытом кабинете' : 'Войти по телефону'}
    </Button>
  );

  if (step.name === 'confirming') {
    return (
      <VisitorPage title="Войти по ссылке?" subtitle="На этом устройстве уже открыт кабинет.">
        <Banner tone="warning" title="Ссылка может вести в кабинет другого человека">
          Из открытого кабинета мы выйдем, его черновики и неотправленные сообщения удалятся. Продолжайте, только если
          знаете, откуда эта ссылка.
        </Banner>
        <Stack gap={3}>
          <Button onPress={onSignIn}>Войти по ссылке</Button>
          {leave('secondary')}
        </Stack>
      </VisitorPage>
    );
  }

  if (step.name !== 'failed') {
    return (
      <VisitorPage title="Вход по ссылке">
        <Loader label="Проверяем ссылку" />
        {connectionNotice}
      </VisitorPage>
    );
  }

  if (step.failure.reason === 'linkExpired') {
    return (
      <VisitorPage title="Ссылка не действует">
        <Banner tone="warning" title={step.failure.message}>
          Она работает недолго и только один раз. Получите новую там же, где взяли эту.
        </Banner>
        {leave('primary')}
      </VisitorPage>
    );
  }

  return (
    <VisitorPage title="Не удалось войти">
      <FailureBanner failure={step.failure} />
      <Stack gap={3}>
        <Button icon={IconRetry} onPress={onSignIn}>
          Повторить
        </Button>
        {leave('secondary')}
      </Stack>
    </VisitorPage>
  );
}

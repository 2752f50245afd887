import { Button, IconEdit, Stack, Text } from '@medcabinet/ui';
import { CodeForm } from '../CodeForm.tsx';
import { EnteredPhone } from '../EnteredPhone.tsx';
import { OtherChannel } from './OtherChannel.tsx';
import type { RestoreProps } from './restore-props.ts';
import { RestorePage } from './RestorePage.tsx';

export function CodeStep({ snapshot, send }: RestoreProps) {
  const { channel, phone, email } = snapshot.context;
  const { codeConfirmation } = snapshot.children;
  const isSms = channel === 'sms';
  const subtitle = isSms ? (
    <>
      Код придёт в СМС на номер <EnteredPhone phone={phone} />
    </>
  ) : (
    <>
      Если адрес{' '}
      <Text as="span" tone="default" weight="strong">
        {email}
      </Text>{' '}
      зарегистрирован, на него придёт письмо с кодом. Загляните и в папку «Спам».
    </>
  );

  return (
    <RestorePage send={send} title={isSms ? 'Код из СМС' : 'Код из письма'} subtitle={subtitle}>
      {codeConfirmation && <CodeForm actor={codeConfirmation} send={send} submitLabel="Далее" allowsLonger />}
      <Stack gap={1}>
        <Button variant="quiet" icon={IconEdit} onPress={() => send({ type: isSms ? 'USE_PHONE' : 'USE_EMAIL' })}>
          {isSms ? 'Изменить номер' : 'Изменить адрес'}
        </Button>
        <OtherChannel current={channel} send={send} />
      </Stack>
    </RestorePage>
  );
}

import { reasonMessages } from '@medcabinet/domain';
import { Banner, Button } from '@medcabinet/ui';
import { VisitorPage } from '../../app/VisitorPage.tsx';
import { EnteredPhone } from '../EnteredPhone.tsx';
import { OtherChannel } from './OtherChannel.tsx';
import type { RestoreProps } from './restore-props.ts';

export function UnknownPhone({ snapshot, send }: RestoreProps) {
  return (
    <VisitorPage
      title="Проверьте номер"
      subtitle={
        <>
          Вы указали <EnteredPhone phone={snapshot.context.phone} />
        </>
      }
    >
      <Banner tone="warning" title={reasonMessages.phoneNotRegistered}>
        Если в номере нет ошибки, обратитесь в поддержку.
      </Banner>
      <Button onPress={() => send({ type: 'USE_PHONE' })} fullWidth>
        Изменить номер
      </Button>
      <OtherChannel current="sms" send={send} />
    </VisitorPage>
  );
}

import { reasonMessages } from '@medcabinet/domain';
import { Banner, Button } from '@medcabinet/ui';
import type { ReactNode } from 'react';
import { VisitorPage } from '../app/VisitorPage.tsx';
import { EnteredPhone } from './EnteredPhone.tsx';

interface UnknownPhoneProps {
  phone: string;
  onChange: () => void;
  /** Other ways forward. */
  children?: ReactNode;
}

export function UnknownPhone({ phone, onChange, children }: UnknownPhoneProps) {
  return (
    <VisitorPage
      title="Проверьте номер"
      subtitle={
        <>
          Вы указали <EnteredPhone phone={phone} />
        </>
      }
    >
      <Banner tone="warning" title={reasonMessages.phoneNotRegistered}>
        Если в номере нет ошибки, обратитесь в поддержку.
      </Banner>
      <Button onPress={onChange} fullWidth>
        Изменить номер
      </Button>
      {children}
    </VisitorPage>
  );
}

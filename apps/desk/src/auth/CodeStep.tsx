import { SECOND_FACTOR_CODE_LENGTH, type StaffChallenge } from '@medcabinet/domain';
import type { StaffSignInEvent, StaffSignInSnapshot } from '@medcabinet/flows';
import { Button, CodeField, EntryPage, Form, Text } from '@medcabinet/ui';
import { useState } from 'react';
import { BRAND } from '../app/brand.ts';
import { EnrolmentKey } from './EnrolmentKey.tsx';
import { formErrors } from './form-errors.ts';

interface CodeStepProps {
  challenge: StaffChallenge;
  snapshot: StaffSignInSnapshot;
  send: (event: StaffSignInEvent) => void;
}

export function CodeStep({ challenge: { login, enrolment }, snapshot, send }: CodeStepProps) {
  const [code, setCode] = useState('');
  const isPending = snapshot.matches('checkingCode');
  const submit = (entered: string) => send({ type: 'SUBMIT_CODE', code: entered });

  return (
    <EntryPage
      brand={BRAND}
      title={enrolment ? 'Защитите вход' : 'Подтвердите вход'}
      subtitle={
        enrolment
          ? `Учётной записи ${login} доступны данные пациентов, поэтому нужен ещё и код с телефона.`
          : `Откройте приложение для одноразовых кодов и найдите в нём запись ${login}.`
      }
      back={{ label: 'Назад', onPress: () => send({ type: 'BACK' }) }}
    >
      {enrolment && <EnrolmentKey enrolment={enrolment} />}
      <Form errors={formErrors(snapshot.context.failure, 'code')} isPending={isPending} onSubmit={() => submit(code)}>
        <CodeField
          label="Код из приложения"
          description="Шесть цифр. Они меняются каждые 30 секунд."
          name="code"
          length={SECOND_FACTOR_CODE_LENGTH}
          value={code}
          onChange={setCode}
          onComplete={submit}
          autoFocus={!enrolment}
          isRequired
        />
        <Button type="submit" isPending={isPending}>
          Подтвердить
        </Button>
      </Form>
      {!enrolment && (
        <Text size="small" tone="muted">
          Потеряли или сменили телефон? Попросите администратора сбросить вход по коду.
        </Text>
      )}
    </EntryPage>
  );
}

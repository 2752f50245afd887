import { emailProblem, phoneProblem } from '@medcabinet/domain';
import { Button, Form, PhoneField, TextField } from '@medcabinet/ui';
import { useState } from 'react';
import { FailureBanner } from '../../app/FailureBanner.tsx';
import { SupportOffer } from '../SupportOffer.tsx';
import { OtherChannel } from './OtherChannel.tsx';
import type { RestoreProps } from './restore-props.ts';
import { RestorePage } from './RestorePage.tsx';

export function PhoneStep({ snapshot, send }: RestoreProps) {
  const [phone, setPhone] = useState(snapshot.context.phone);
  return (
    <RestorePage send={send} subtitle="Пришлём код в СМС, и вы сможете задать новый пароль.">
      <FailureBanner failure={snapshot.context.failure} />
      <Form onSubmit={() => send({ type: 'SUBMIT_PHONE', phone })}>
        <PhoneField label="Телефон" name="phone" autoComplete="username" value={phone} onChange={setPhone} isRequired />
        <Button type="submit" isBlocked={phoneProblem(phone) !== undefined}>
          Получить код
        </Button>
      </Form>
      <OtherChannel current="sms" send={send} />
      <SupportOffer question="Потеряли сим-карту, а почту не указывали?" />
    </RestorePage>
  );
}

export function EmailStep({ snapshot, send }: RestoreProps) {
  const [email, setEmail] = useState(snapshot.context.email);
  const problem = emailProblem(email);
  return (
    <RestorePage send={send} subtitle="Укажите почту из вашего профиля: пришлём на неё код.">
      <Form problems={{ email: problem }} onSubmit={() => send({ type: 'SUBMIT_EMAIL', email })}>
        <TextField
          label="E-mail"
          name="email"
          type="email"
          autoComplete="email"
          value={email}
          onChange={setEmail}
          isRequired
          autoFocus
        />
        <Button type="submit" isBlocked={problem !== undefined}>
          Получить код
        </Button>
      </Form>
      <OtherChannel current="email" send={send} />
      <SupportOffer question="Нет доступа ни к почте, ни к телефону?" />
    </RestorePage>
  );
}

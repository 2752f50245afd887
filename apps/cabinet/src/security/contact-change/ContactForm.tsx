import { emailProblem, formatEmail, normalizeEmail, phoneProblem, type Profile } from '@medcabinet/domain';
import { Button, Form, PhoneField, Text, TextField } from '@medcabinet/ui';
import { useState } from 'react';
import { FailureBanner } from '../../app/FailureBanner.tsx';
import { EnteredPhone } from '../../auth/EnteredPhone.tsx';
import type { ContactChangeProps } from './contact-change-props.ts';
import { useForeignNumberHint } from './foreign-number-hint.ts';

interface ContactFormProps extends ContactChangeProps {
  profile: Profile | undefined;
}

export function NewPhoneForm({ snapshot, send, profile }: ContactFormProps) {
  const { contact, refusal, failure } = snapshot.context;
  const [phone, setPhone] = useState(contact);
  const hint = useForeignNumberHint(phone);
  const isCurrent = phone === profile?.phone;
  return (
    <>
      <Text tone="muted">
        {profile && (
          <>
            Сейчас вы входите по номеру <EnteredPhone phone={profile.phone} />.{' '}
          </>
        )}
        На новый номер придёт СМС с кодом.
      </Text>
      <FailureBanner failure={failure} />
      <Form
        problems={{ phone: isCurrent ? 'Это ваш текущий номер' : undefined }}
        errors={{ phone: refusal }}
        onSubmit={() => send({ type: 'SUBMIT_CONTACT', contact: phone })}
      >
        <PhoneField
          label="Новый номер"
          name="phone"
          description={hint}
          value={phone}
          onChange={setPhone}
          isRequired
          autoFocus
        />
        <Button type="submit" isBlocked={isCurrent || phoneProblem(phone) !== undefined}>
          Продолжить
        </Button>
      </Form>
    </>
  );
}

export function NewEmailForm({ snapshot, send, profile }: ContactFormProps) {
  const { contact, refusal, failure } = snapshot.context;
  const [email, setEmail] = useState(formatEmail(contact));
  const confirmed = profile?.isEmailConfirmed ? profile.email : undefined;
  const isCurrent = confirmed !== undefined && normalizeEmail(email) === normalizeEmail(confirmed);
  const problem = isCurrent ? 'Этот адрес уже подтверждён' : emailProblem(email);
  return (
    <>
      {confirmed ? (
        <Text tone="muted">
          Сейчас ваш адрес{' '}
          <Text as="span" tone="default" weight="strong">
            {formatEmail(confirmed)}
          </Text>
          . На новый придёт письмо с кодом.
        </Text>
      ) : (
        <Text tone="muted">Пришлём письмо с кодом. Через подтверждённую почту можно восстановить пароль.</Text>
      )}
      <FailureBanner failure={failure} />
      <Form
        problems={{ email: problem }}
        errors={{ email: refusal }}
        onSubmit={() => send({ type: 'SUBMIT_CONTACT', contact: email })}
      >
        <TextField
          label={confirmed ? 'Новый адрес' : 'Адрес почты'}
          name="email"
          type="email"
          autoComplete="email"
          value={email}
          onChange={setEmail}
          isRequired
          autoFocus
        />
        <Button type="submit" isBlocked={problem !== undefined}>
          Продолжить
        </Button>
      </Form>
    </>
  );
}

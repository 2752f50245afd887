import { emailProblem, failureMessages } from '@medcabinet/domain';
import type { StaffSignInEvent, StaffSignInSnapshot } from '@medcabinet/flows';
import { Banner, Button, EntryPage, Form, PasswordField, Text, TextField } from '@medcabinet/ui';
import { useState } from 'react';
import { BRAND } from '../app/brand.ts';
import { CodeStep } from './CodeStep.tsx';
import { formErrors } from './form-errors.ts';

interface SignInScreenProps {
  snapshot: StaffSignInSnapshot;
  send: (event: StaffSignInEvent) => void;
  hasExpired?: boolean;
}

export function SignInScreen({ snapshot, send, hasExpired }: SignInScreenProps) {
  const [email, setEmail] = useState('');
  const [password, setPassword] = useState('');
  const { challenge, failure } = snapshot.context;
  const isPending = snapshot.matches('checkingPassword');
  const login = email.trim();

  // Whoever comes to an unattended screen must not find it filled in behind «Назад».
  if (challenge && password) setPassword('');
  if (challenge) return <CodeStep challenge={challenge} snapshot={snapshot} send={send} />;
  if (snapshot.matches('signedIn')) {
    return (
      <EntryPage brand={BRAND} title="Вы вошли">
        <Text tone="muted">Открываем рабочее место…</Text>
      </EntryPage>
    );
  }

  return (
    <EntryPage brand={BRAND} title="Вход для сотрудников">
      {hasExpired && <Banner tone="warning">{failureMessages.sessionExpired}</Banner>}
      <Form
        problems={{ email: login ? emailProblem(login) : undefined }}
        errors={formErrors(failure, 'password')}
        isPending={isPending}
        onSubmit={() => send({ type: 'SUBMIT_PASSWORD', login, password })}
      >
        <TextField
          type="email"
          label="Электронная почта"
          name="email"
          autoComplete="username"
          value={email}
          onChange={setEmail}
          isRequired
        />
        <PasswordField label="Пароль" name="password" value={password} onChange={setPassword} isRequired />
        <Button type="submit" isPending={isPending}>
          Войти
        </Button>
      </Form>
    </EntryPage>
  );
}

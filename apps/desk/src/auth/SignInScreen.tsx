import { signInByPassword, type Client } from '@medcabinet/api';
import { emailProblem, failureMessages, failureOf, type Failure } from '@medcabinet/domain';
import { Banner, Button, EntryPage, Form, PasswordField, TextField } from '@medcabinet/ui';
import { useState } from 'react';
import { BRAND } from '../app/brand.ts';

export function SignInScreen({ client }: { client: Client }) {
  const [email, setEmail] = useState('');
  const [password, setPassword] = useState('');
  const [attempt, setAttempt] = useState<{ isPending?: true; failure?: Failure }>({});
  const { isPending, failure } = attempt;

  function signIn() {
    setAttempt({ isPending: true });
    signInByPassword(client, email.trim(), password).then(client.session.start, (error: unknown) =>
      setAttempt({ failure: failureOf(error) }),
    );
  }

  return (
    <EntryPage brand={BRAND} title="Вход для сотрудников">
      {client.session.get().endedBy === 'expiry' && <Banner tone="warning">{failureMessages.sessionExpired}</Banner>}
      <Form
        problems={{ email: email.trim() ? emailProblem(email.trim()) : undefined }}
        errors={{ [failure?.kind === 'invalid' ? 'password' : 'request']: failure?.message }}
        isPending={isPending}
        onSubmit={signIn}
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

import { fieldMessages } from '@medcabinet/domain';
import { Button, Form, IconSms, PasswordField, Stack } from '@medcabinet/ui';
import { useState } from 'react';
import { FailureBanner } from '../app/FailureBanner.tsx';
import { DemoLogins } from './DemoLogins.tsx';
import type { LoginProps } from './login-props.ts';

const MIN_PASSWORD_LENGTH = 6;

export function PasswordForm({ snapshot, send }: LoginProps) {
  const [password, setPassword] = useState('');
  const { failure } = snapshot.context;
  const isChecking = snapshot.matches({ password: 'checking' });
  const isAboutPassword = failure?.kind === 'invalid';
  const isTooShort = password !== '' && password.length < MIN_PASSWORD_LENGTH;

  return (
    <>
      {!isAboutPassword && <FailureBanner failure={failure} />}
      <Form
        problems={{ password: isTooShort ? fieldMessages.minLength(MIN_PASSWORD_LENGTH) : undefined }}
        errors={{ password: isAboutPassword ? failure.message : undefined }}
        isPending={isChecking}
        onSubmit={() => send({ type: 'SUBMIT_PASSWORD', password })}
      >
        <PasswordField label="Пароль" name="password" value={password} onChange={setPassword} isRequired autoFocus />
        <Button type="submit" isPending={isChecking} isBlocked={password.length < MIN_PASSWORD_LENGTH}>
          Далее
        </Button>
      </Form>
      <Stack gap={1}>
        <Button variant="quiet" icon={IconSms} onPress={() => send({ type: 'USE_CODE' })}>
          Войти по СМС
        </Button>
        <Button variant="quiet" onPress={() => send({ type: 'FORGOT_PASSWORD' })}>
          Забыли пароль?
        </Button>
      </Stack>
      <DemoLogins />
    </>
  );
}

import { fieldMessages, MIN_NEW_PASSWORD_LENGTH, newPasswordProblem } from '@medcabinet/domain';
import { Button, Form, PasswordField } from '@medcabinet/ui';
import { useState } from 'react';
import { FailureBanner } from '../../app/FailureBanner.tsx';
import type { RestoreProps } from './restore-props.ts';
import { RestorePage } from './RestorePage.tsx';

export function NewPasswordStep({ snapshot, send }: RestoreProps) {
  const [password, setPassword] = useState('');
  const [repeat, setRepeat] = useState('');
  const { failure } = snapshot.context;
  const isSaving = snapshot.matches({ password: 'saving' });
  const refusal = failure?.fields?.password;
  const problems = {
    password: newPasswordProblem(password),
    repeat: repeat !== '' && repeat !== password ? fieldMessages.passwordMismatch : undefined,
  };

  return (
    <RestorePage send={send} title="Создайте пароль" subtitle="Сохраните его, и мы сразу откроем кабинет.">
      {!refusal && <FailureBanner failure={failure} />}
      <Form
        problems={problems}
        errors={{ password: refusal }}
        isPending={isSaving}
        onSubmit={() => send({ type: 'SAVE_PASSWORD', password })}
      >
        <PasswordField
          label="Новый пароль"
          name="password"
          description={`От ${MIN_NEW_PASSWORD_LENGTH} символов. Подойдёт фраза из нескольких слов.`}
          autoComplete="new-password"
          value={password}
          onChange={setPassword}
          isRequired
          autoFocus
        />
        <PasswordField
          label="Повторите пароль"
          name="repeat"
          autoComplete="new-password"
          value={repeat}
          onChange={setRepeat}
          isRequired
        />
        <Button type="submit" isPending={isSaving} isBlocked={problems.password !== undefined || repeat !== password}>
          Сохранить
        </Button>
      </Form>
    </RestorePage>
  );
}

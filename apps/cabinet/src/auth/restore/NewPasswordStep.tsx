import { Button, Form } from '@medcabinet/ui';
import { useState } from 'react';
import { FailureBanner } from '../../app/FailureBanner.tsx';
import { isNewPasswordReady, newPasswordProblems, NO_NEW_PASSWORD } from '../new-password.ts';
import { NewPasswordFields } from '../NewPasswordFields.tsx';
import type { RestoreProps } from './restore-props.ts';
import { RestorePage } from './RestorePage.tsx';

export function NewPasswordStep({ snapshot, send }: RestoreProps) {
  const [entered, setEntered] = useState(NO_NEW_PASSWORD);
  const { failure } = snapshot.context;
  const isSaving = snapshot.matches({ password: 'saving' });
  const refusal = failure?.fields?.password;

  return (
    <RestorePage send={send} title="Создайте пароль" subtitle="Сохраните его, и мы сразу откроем кабинет.">
      {!refusal && <FailureBanner failure={failure} />}
      <Form
        problems={newPasswordProblems(entered)}
        errors={{ password: refusal }}
        isPending={isSaving}
        onSubmit={() => send({ type: 'SAVE_PASSWORD', password: entered.password })}
      >
        <NewPasswordFields value={entered} onChange={setEntered} autoFocus />
        <Button type="submit" isPending={isSaving} isBlocked={!isNewPasswordReady(entered)}>
          Сохранить
        </Button>
      </Form>
    </RestorePage>
  );
}

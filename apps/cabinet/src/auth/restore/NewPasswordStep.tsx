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

  return (
    <RestorePage send={send} title="Создайте пароль" subtitle="Сохраните его, и мы сразу откроем кабинет.">
      {!failure?.fields && <FailureBanner failure={failure} />}
      <Form
        problems={newPasswordProblems(entered)}
        errors={failure?.fields}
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

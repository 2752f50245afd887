import { changePassword } from '@medcabinet/api';
import { fieldMessages, isInconclusive, type Failure } from '@medcabinet/domain';
import { Banner, Button, Dialog, Form, PasswordField, Stack, Text } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useClient } from '../app/client-context.ts';
import { FailureBanner } from '../app/FailureBanner.tsx';
import { isNewPasswordReady, newPasswordProblems, NO_NEW_PASSWORD } from '../auth/new-password.ts';
import { NewPasswordFields } from '../auth/NewPasswordFields.tsx';
import type { SecurityDialogProps } from './dialog-props.ts';
import { Done } from './Done.tsx';
import { devicesQuery, hasDevicesQuery } from './queries.ts';
import { useWrite } from './write.ts';

const MIN_OLD_PASSWORD_LENGTH = 6;

function NotChanged({ failure }: { failure: Failure }) {
  if (failure.fields) return null;
  if (!isInconclusive(failure)) return <FailureBanner failure={failure} />;
  return (
    <Banner tone="danger">
      {failure.message}
      <Text size="small">Если при повторе старый пароль не подойдёт, значит, новый уже действует.</Text>
    </Banner>
  );
}

function OpenDialog({ onClose }: Pick<SecurityDialogProps, 'onClose'>) {
  const client = useClient();
  const [oldPassword, setOldPassword] = useState('');
  const [fresh, setFresh] = useState(NO_NEW_PASSWORD);
  // Only a back end that keeps a list of devices is known to sign them out.
  const endsOtherSessions = useQuery(hasDevicesQuery(client)).data;
  const { mutate, isPending, isSuccess, failure } = useWrite(
    () => changePassword(client, oldPassword, fresh.password),
    devicesQuery(client).queryKey,
  );
  const isOldTooShort = oldPassword.length < MIN_OLD_PASSWORD_LENGTH;
  const oldProblem = oldPassword && isOldTooShort ? fieldMessages.minLength(MIN_OLD_PASSWORD_LENGTH) : undefined;

  return (
    <Dialog
      isOpen
      holdsInput={!isSuccess}
      onClose={() => isPending || onClose()}
      title={isSuccess ? 'Пароль изменён' : 'Изменить пароль'}
    >
      {isSuccess ? (
        <Done onClose={onClose}>
          Новый пароль уже действует.
          {endsOtherSessions && ' На остальных устройствах мы вышли из кабинета: там нужно войти заново.'}
        </Done>
      ) : (
        <Stack gap={4}>
          {endsOtherSessions && <Text tone="muted">На остальных устройствах нужно будет войти заново.</Text>}
          {failure && <NotChanged failure={failure} />}
          <Form
            problems={{ oldPassword: oldProblem, ...newPasswordProblems(fresh) }}
            errors={failure?.fields}
            isPending={isPending}
            onSubmit={() => mutate()}
          >
            <PasswordField
              label="Старый пароль"
              name="oldPassword"
              description="Не помните? Выйдите из кабинета и при входе нажмите «Забыли пароль?»."
              value={oldPassword}
              onChange={setOldPassword}
              isRequired
              autoFocus
            />
            <NewPasswordFields value={fresh} onChange={setFresh} />
            <Button type="submit" isPending={isPending} isBlocked={isOldTooShort || !isNewPasswordReady(fresh)}>
              Сохранить
            </Button>
          </Form>
        </Stack>
      )}
    </Dialog>
  );
}

/** What was typed goes when it closes. */
export function ChangePasswordDialog({ isOpen, onClose }: SecurityDialogProps) {
  return isOpen && <OpenDialog onClose={onClose} />;
}

import { addPassword } from '@medcabinet/api';
import { Button, Dialog, Form, Stack, Text } from '@medcabinet/ui';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useClient } from '../app/client-context.ts';
import { FailureBanner } from '../app/FailureBanner.tsx';
import { isNewPasswordReady, newPasswordProblems, NO_NEW_PASSWORD } from '../auth/new-password.ts';
import { NewPasswordFields } from '../auth/NewPasswordFields.tsx';
import { profileQuery } from '../profile/queries.ts';
import type { SecurityDialogProps } from './dialog-props.ts';
import { Done } from './Done.tsx';
import { useWrite } from './write.ts';

function OpenDialog({ onClose }: Pick<SecurityDialogProps, 'onClose'>) {
  const client = useClient();
  const queries = useQueryClient();
  const [fresh, setFresh] = useState(NO_NEW_PASSWORD);
  const { mutate, isPending, isSuccess, failure } = useWrite(async () => {
    const { phone } = await queries.ensureQueryData(profileQuery(client));
    await addPassword(client, phone, fresh.password);
  }, profileQuery(client).queryKey);

  return (
    <Dialog
      isOpen
      holdsInput={!isSuccess}
      onClose={() => isPending || onClose()}
      title={isSuccess ? 'Пароль создан' : 'Добавить пароль'}
    >
      {isSuccess ? (
        <Done onClose={onClose}>Теперь в кабинет можно входить и по паролю, и по коду из СМС.</Done>
      ) : (
        <Stack gap={4}>
          <Text tone="muted">С паролем вы войдёте в кабинет, даже если СМС не приходит.</Text>
          {!failure?.fields && <FailureBanner failure={failure} />}
          <Form
            problems={newPasswordProblems(fresh)}
            errors={failure?.fields}
            isPending={isPending}
            onSubmit={() => mutate()}
          >
            <NewPasswordFields value={fresh} onChange={setFresh} autoFocus />
            <Button type="submit" isPending={isPending} isBlocked={!isNewPasswordReady(fresh)}>
              Сохранить
            </Button>
          </Form>
        </Stack>
      )}
    </Dialog>
  );
}

/** What was typed goes when it closes. */
export function CreatePasswordDialog({ isOpen, onClose }: SecurityDialogProps) {
  return isOpen && <OpenDialog onClose={onClose} />;
}

import { signOut } from '@medcabinet/api';
import { Button, IconSignOut } from '@medcabinet/ui';
import { useClient } from '../app/client-context.ts';

export function SignOutButton() {
  const client = useClient();
  return (
    <Button variant="quiet" icon={IconSignOut} onPress={() => void signOut(client)}>
      Выйти
    </Button>
  );
}

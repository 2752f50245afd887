import { createSignInLink } from '@medcabinet/api';
import { Banner, Button, Card, Dialog, Heading, IconRetry, Loader, Stack, Text } from '@medcabinet/ui';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useClient } from '../../app/client-context.ts';
import { FailureBanner } from '../../app/FailureBanner.tsx';
import { useBackClosesDialog } from '../../shell/back-closes-dialog.ts';
import { devicesQuery } from '../queries.ts';
import { useWrite } from '../write.ts';
import { SignInLink } from './SignInLink.tsx';

export function OtherDeviceCard() {
  const client = useClient();
  const queries = useQueryClient();
  const [hasExpired, setHasExpired] = useState(false);
  const link = useWrite(async () => {
    const askedAt = Date.now();
    const { path, lifetimeSeconds } = await createSignInLink(client);
    return { path, expiresAt: askedAt + lifetimeSeconds * 1000 };
  });
  useBackClosesDialog('link', !link.isIdle, close);

  function makeLink() {
    setHasExpired(false);
    link.mutate();
  }

  function close() {
    link.reset();
    void queries.invalidateQueries({ queryKey: devicesQuery(client).queryKey });
  }

  return (
    <Card as="section" aria-label="Вход по QR-коду">
      <Stack gap={2}>
        <Heading level={2}>Вход по QR-коду</Heading>
        <Text tone="muted">Откройте кабинет на другом своём устройстве без пароля и СМС.</Text>
      </Stack>
      <Stack align="start">
        <Button variant="secondary" onPress={makeLink}>
          Войти на другом устройстве
        </Button>
      </Stack>
      <Dialog isOpen={!link.isIdle} onClose={close} title="Войти на другом устройстве">
        {link.isPending && <Loader label="Готовим ссылку" />}
        {link.data && !hasExpired && <SignInLink {...link.data} onExpire={() => setHasExpired(true)} />}
        {(link.isError || hasExpired) && (
          <Stack gap={4}>
            {hasExpired ? <Banner>Срок действия ссылки истёк.</Banner> : <FailureBanner failure={link.failure} />}
            <Button icon={IconRetry} onPress={makeLink} autoFocus>
              {hasExpired ? 'Получить новую ссылку' : 'Повторить'}
            </Button>
          </Stack>
        )}
      </Dialog>
    </Card>
  );
}

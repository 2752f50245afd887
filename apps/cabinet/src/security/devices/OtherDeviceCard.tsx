import { createSignInLink, loadDevices } from '@medcabinet/api';
import type { Device } from '@medcabinet/domain';
import { Banner, Button, Card, Dialog, Heading, IconRetry, Loader, Stack, Text } from '@medcabinet/ui';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useClient } from '../../app/client-context.ts';
import { FailureBanner } from '../../app/FailureBanner.tsx';
import { useBackClosesDialog } from '../../shell/back-closes-dialog.ts';
import { devicesQuery } from '../queries.ts';
import { useWrite } from '../write.ts';
import { deviceTitle } from './device-title.ts';
import { SignInLink } from './SignInLink.tsx';

const WATCH_MS = 3000;

export function OtherDeviceCard() {
  const client = useClient();
  const queries = useQueryClient();
  const [hasExpired, setHasExpired] = useState(false);
  const link = useWrite(async () => {
    const askedAt = Date.now();
    const [{ path, lifetimeSeconds }, earlier] = await Promise.all([
      createSignInLink(client),
      loadDevices(client).catch(() => undefined),
    ]);
    return { path, expiresAt: askedAt + lifetimeSeconds * 1000, earlier };
  });

  // The server does not say that a link was used, but the device that used it joins the list.
  const earlier = link.data?.earlier;
  const newcomerIn = (devices: Device[] | undefined) =>
    earlier && devices?.find(({ id }) => !earlier.some((device) => device.id === id));
  const devices = useQuery({
    queryKey: ['devices-after-link', link.submittedAt],
    queryFn: () => loadDevices(client),
    enabled: earlier !== undefined && !hasExpired,
    refetchInterval: ({ state }) => !newcomerIn(state.data) && WATCH_MS,
  });
  const newcomer = newcomerIn(devices.data);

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
        {newcomer && (
          <Stack gap={4}>
            <Banner tone="good" title="Вход выполнен">
              Кабинет открыт на новом устройстве: {deviceTitle(newcomer)}.
            </Banner>
            <Button onPress={close} autoFocus>
              Готово
            </Button>
          </Stack>
        )}
        {link.data && !hasExpired && !newcomer && (
          <SignInLink path={link.data.path} expiresAt={link.data.expiresAt} onExpire={() => setHasExpired(true)} />
        )}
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

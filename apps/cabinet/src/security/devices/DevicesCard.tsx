import type { Device } from '@medcabinet/domain';
import { Button, Card, Divider, Heading, IconSignOut, Skeleton, SkeletonGroup, Stack, Text } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { useClient } from '../../app/client-context.ts';
import { useBackClosesDialog } from '../../shell/back-closes-dialog.ts';
import { Loaded } from '../../shell/Loaded.tsx';
import { devicesQuery } from '../queries.ts';
import { DeviceRow } from './DeviceRow.tsx';
import { RevokeDialog, type Revoked } from './RevokeDialog.tsx';

const skeleton = (
  <SkeletonGroup>
    <Stack gap={3}>
      <Skeleton width="long" />
      <Skeleton width="short" />
      <Divider />
      <Skeleton width="long" />
      <Skeleton width="short" />
    </Stack>
  </SkeletonGroup>
);

function DeviceList({ devices, onRevoke }: { devices: Device[]; onRevoke: (target: Revoked) => void }) {
  return (
    <>
      <Stack as="ul" gap={4}>
        {devices.map((device) => (
          <Stack as="li" gap={4} key={device.id}>
            <Divider />
            <DeviceRow device={device} onRevoke={() => onRevoke(device)} />
          </Stack>
        ))}
      </Stack>
      <Divider />
      {devices.every(({ isCurrent }) => isCurrent) ? (
        <Text tone="muted">На других устройствах кабинет не открыт.</Text>
      ) : (
        <Stack align="start">
          <Button variant="secondary" icon={IconSignOut} onPress={() => onRevoke('others')}>
            Отключить остальные
          </Button>
        </Stack>
      )}
    </>
  );
}

export function DevicesCard() {
  const query = useQuery(devicesQuery(useClient()));
  const [target, setTarget] = useState<Revoked>();
  const [revocations, setRevocations] = useState(0);
  const headingRef = useRef<HTMLHeadingElement>(null);
  useBackClosesDialog('revoke', target !== undefined, () => setTarget(undefined));

  // The button that would get the focus back has gone with its device.
  useEffect(() => {
    if (revocations > 0) headingRef.current?.focus({ preventScroll: true });
  }, [revocations]);

  function close(isRevoked: boolean) {
    setTarget(undefined);
    if (isRevoked) setRevocations((count) => count + 1);
  }

  return (
    <Card as="section" aria-label="Устройства">
      <Stack gap={2}>
        <Heading level={2} ref={headingRef}>
          Устройства
        </Heading>
        <Text tone="muted">
          Здесь выполнен вход в ваш кабинет. Не узнаёте устройство? Отключите его и смените пароль.
        </Text>
      </Stack>
      <Loaded query={query} skeleton={skeleton}>
        {(devices) => <DeviceList devices={devices} onRevoke={setTarget} />}
      </Loaded>
      {target && <RevokeDialog target={target} onClose={close} />}
    </Card>
  );
}

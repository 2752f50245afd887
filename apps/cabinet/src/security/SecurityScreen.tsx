import { Card, Page, Skeleton, SkeletonGroup } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { paths } from '../app/paths.ts';
import { profileQuery } from '../profile/queries.ts';
import { Loaded } from '../shell/Loaded.tsx';
import { DevicesCard } from './devices/DevicesCard.tsx';
import { OtherDeviceCard } from './devices/OtherDeviceCard.tsx';
import { PasswordCard } from './PasswordCard.tsx';
import { hasDevicesQuery } from './queries.ts';

const skeleton = (
  <SkeletonGroup>
    <Card gap={6}>
      <Skeleton shape="heading" width="short" />
      <Skeleton width="long" />
      <Skeleton width="medium" />
    </Card>
  </SkeletonGroup>
);

export function SecurityScreen() {
  const client = useClient();
  const profile = useQuery(profileQuery(client));
  const hasDevices = useQuery(hasDevicesQuery(client)).data;
  return (
    <Page title="Безопасность" width="narrow" back={{ href: paths.profile, label: 'Профиль' }}>
      <Loaded query={profile} skeleton={skeleton}>
        {({ hasPassword }) => <PasswordCard hasPassword={hasPassword} />}
      </Loaded>
      {hasDevices && (
        <>
          <DevicesCard />
          <OtherDeviceCard />
        </>
      )}
    </Page>
  );
}

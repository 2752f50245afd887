import type { Config } from '@medcabinet/api';
import { Suspense, type ReactNode } from 'react';
import { lazyExtra } from '../app/lazy-screen.ts';

const MaintenanceBanner = lazyExtra(async () => (await import('./MaintenanceBanner.tsx')).MaintenanceBanner);

/** Its code is fetched only while a window is configured and not yet over. */
export function maintenanceNoticeFor({ maintenance }: Config): ReactNode {
  return (
    Date.parse(maintenance.end) > Date.now() && (
      <Suspense>
        <MaintenanceBanner />
      </Suspense>
    )
  );
}

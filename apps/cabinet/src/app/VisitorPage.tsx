import { EmergencyNotice, EntryPage, type EntryPageProps } from '@medcabinet/ui';
import { Suspense, use } from 'react';
import { maintenanceNoticeFor } from '../maintenance/maintenance-notice.tsx';
import { SupportLine } from '../support/SupportLine.tsx';
import { ClientContext } from './client-context.ts';
import { lazyExtra } from './lazy-screen.ts';

const MobileAppOffer = lazyExtra(async () => (await import('../support/MobileAppOffer.tsx')).MobileAppOffer);

/** A page outside the shell. Whoever cannot get in still sees whom to call. */
export function VisitorPage({ children, ...props }: Omit<EntryPageProps, 'brand' | 'tagline' | 'footer'>) {
  const config = use(ClientContext)?.config;
  const footer = (
    <>
      {config && config.stores.length > 0 && (
        <Suspense>
          <MobileAppOffer />
        </Suspense>
      )}
      {config && <SupportLine />}
      <EmergencyNotice />
    </>
  );
  return (
    <EntryPage
      brand={config?.brand.name ?? 'Личный кабинет'}
      tagline="Консультации врачей без очереди и дороги"
      footer={footer}
      {...props}
    >
      {config && maintenanceNoticeFor(config)}
      {children}
    </EntryPage>
  );
}

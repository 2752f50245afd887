import { formatPhone, formatShortName, type Failure } from '@medcabinet/domain';
import {
  AppShell,
  EmergencyNotice,
  ErrorState,
  IconCard,
  IconConsultations,
  IconHandbook,
  IconHealth,
  IconLegal,
  IconProfile,
  IconSupport,
  IconTariff,
  Loader,
  Page,
  WidgetBoundary,
} from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { Suspense, use, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useClient } from '../app/client-context.ts';
import { useConnectionNotice } from '../app/connection-notice.tsx';
import { CrashBoundary } from '../app/CrashBoundary.tsx';
import { lazyExtra } from '../app/lazy-screen.ts';
import { paths } from '../app/paths.ts';
import { useFreshAvatarLink } from '../avatar/fresh-avatar-link.ts';
import { legalPaths } from '../legal/legal-paths.ts';
import { handbookPaths } from '../handbook/handbook-paths.ts';
import { maintenanceNoticeFor } from '../maintenance/maintenance-notice.tsx';
import { grantsQuery } from '../observers/grants-query.ts';
import { OfflineNumbers } from '../offline/OfflineNumbers.tsx';
import { useOutageNotice } from '../offline/use-outage-notice.tsx';
import { LazyUnsentNotice } from '../outbox/LazyUnsentNotice.tsx';
import { useSignOut } from '../outbox/use-sign-out.tsx';
import { profileQuery } from '../profile/queries.ts';
import { useUnread } from '../tasks/unread.ts';
import { CallContext } from '../video/call-context.tsx';
import { useFirstLoads } from './first-loads.ts';

const Popups = lazyExtra(async () => (await import('../popups/Popups.tsx')).Popups);

const failedPage = ({ message }: Failure) => (
  <Page title="Страница не открылась">
    <ErrorState message={message} onRetry={() => location.reload()} />
    <EmergencyNotice />
  </Page>
);

export function Shell({ children }: { children: ReactNode }) {
  const client = useClient();
  const { pathname } = useLocation();
  const profile = useQuery(profileQuery(client)).data;
  const grants = useQuery({ ...grantsQuery(client), enabled: profile?.hasHealth === false }).data;
  const seesADiary = profile?.hasHealth || Boolean(grants?.received.length);
  const unreadInTasks = useUnread('consultation', 'question').count;
  const unreadInSupport = useUnread('support').count;
  const [call] = use(CallContext);
  useFreshAvatarLink();
  const { askToSignOut, warning } = useSignOut(profile?.id);
  const outageNotice = useOutageNotice();
  const { brand, contacts, handbook } = client.config;
  const hasHandbook = handbook.medicines || handbook.devices;

  const items = [
    { label: 'Консультации', href: paths.tasks, icon: IconConsultations, badge: unreadInTasks },
    ...(seesADiary ? [{ label: 'Здоровье', href: paths.health, icon: IconHealth }] : []),
    { label: 'Карты', href: paths.cards, icon: IconCard },
    { label: 'Тарифы', href: paths.tariffs, icon: IconTariff },
    ...(profile?.hasLegalCloud ? [{ label: 'Правовая помощь', href: legalPaths.index, icon: IconLegal }] : []),
    ...(hasHandbook ? [{ label: 'Справочник', href: handbookPaths.home, icon: IconHandbook }] : []),
    { label: 'Профиль', href: paths.profile, icon: IconProfile },
    { label: 'Поддержка', href: paths.support, icon: IconSupport, badge: unreadInSupport },
  ];

  return (
    <AppShell
      brand={brand.name}
      items={items.map((item) => ({ ...item, isCurrent: pathname.startsWith(item.href) }))}
      person={
        profile && {
          name: formatShortName(profile) || 'Без имени',
          detail: formatPhone(profile.phone),
          avatarSrc: profile.avatar?.thumbUrl,
        }
      }
      support={contacts.supportPhone ? { phone: contacts.supportPhone, label: 'Поддержка, круглосуточно' } : undefined}
      notice={
        <>
          {useConnectionNotice(<OfflineNumbers />) ?? outageNotice ?? maintenanceNoticeFor(client.config)}
          {profile && <LazyUnsentNotice accountId={profile.id} />}
        </>
      }
      warnings={
        <WidgetBoundary name="предупреждения о здоровье">
          <Suspense>{profile?.hasHealth && <Popups holderId={profile.id} />}</Suspense>
        </WidgetBoundary>
      }
      waitForPage={useFirstLoads()}
      onSignOut={askToSignOut}
    >
      <CrashBoundary key={pathname} fallback={failedPage} mayReload={!call}>
        <Suspense fallback={<Loader fill="section" />}>{children}</Suspense>
      </CrashBoundary>
      {warning}
    </AppShell>
  );
}

import type { Client } from '@medcabinet/api';
import { UiProvider, useTimeZone } from '@medcabinet/ui';
import { useHref, useNavigate } from 'react-router-dom';
import { useAppearance } from '../appearance/appearance.ts';
import { AppRoutes } from './AppRoutes.tsx';
import { ClientContext } from './client-context.ts';
import { CrashBoundary } from './CrashBoundary.tsx';
import { OutageScreen } from './OutageScreen.tsx';

export function App({ client }: { client: Client }) {
  const navigate = useNavigate();
  const router = { navigate: (href: string) => void navigate(href), useHref };
  return (
    <UiProvider
      {...useAppearance(client)}
      router={router}
      timeZone={useTimeZone()}
      brandColor={client.config.brand.color || undefined}
    >
      <ClientContext value={client}>
        <CrashBoundary mayReload fallback={(failure) => <OutageScreen failure={failure} />}>
          <AppRoutes />
        </CrashBoundary>
      </ClientContext>
    </UiProvider>
  );
}

import { createClient, createSession, loadConfig, type Discrepancy } from '@medcabinet/api';
import { failureOf } from '@medcabinet/domain';
import { UiProvider } from '@medcabinet/ui';
import { StrictMode, type ReactNode } from 'react';
import { BrowserRouter } from 'react-router-dom';
import { App } from './app/App.tsx';
import { basePath } from './app/base.ts';
import { OutageScreen } from './app/OutageScreen.tsx';
import { drawnWith, replacePage, takeOver } from './first-paint/mount.ts';
import { TakeOver } from './first-paint/TakeOver.tsx';
import { SignedInArea } from './shell/lazy-signed-in-area.ts';

const base = basePath();

function onDiscrepancy({ problem, path }: Discrepancy) {
  // oxlint-disable-next-line no-console -- whoever connects a new back end looks for this here
  console.warn(`The reply differs from the contract: ${problem} at ${path}`);
}

const fetchConfig = async (request: Request) => (await window.earlyConfig) ?? fetch(request);

const routed = (app: ReactNode) => (
  <StrictMode>
    <BrowserRouter basename={base}>{app}</BrowserRouter>
  </StrictMode>
);

async function start() {
  const session = createSession({ name: 'medcabinet', host: window });
  const { token } = session.get();
  const [config] = await Promise.all([
    loadConfig(`${location.origin}${base}config.json`, fetchConfig),
    token && SignedInArea.preload(),
  ]);
  const client = createClient({ config, session, onDiscrepancy });
  // Some of the list's requests depend on the answer, which can travel while the page renders.
  if (token) void client.supports('appointment-details');
  if (drawnWith && !token) takeOver(routed(<TakeOver client={client} drawnWith={drawnWith} />));
  else replacePage(routed(<App client={client} />));
}

start().catch((error: unknown) => {
  replacePage(
    <UiProvider>
      <OutageScreen failure={failureOf(error)} />
    </UiProvider>,
  );
});

// Late, so that its downloads never compete with the first page's. The cabinet works without it.
const WORKER_DELAY_MS = 4000;
const loadWorker = async () => (await import('./offline/install-worker.ts')).installWorker(base);
if (import.meta.env.PROD) setTimeout(() => void loadWorker().catch(() => undefined), WORKER_DELAY_MS);

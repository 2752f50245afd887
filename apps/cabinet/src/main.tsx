import { createClient, createSession, loadConfig, type Discrepancy } from '@medcabinet/api';
import { failureOf } from '@medcabinet/domain';
import { UiProvider } from '@medcabinet/ui';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { App } from './app/App.tsx';
import { OutageScreen } from './app/OutageScreen.tsx';
import { loadSignedInArea } from './shell/load-signed-in-area.ts';

const base = import.meta.env.BASE_URL;
const root = createRoot(document.getElementById('root') ?? document.body);

function onDiscrepancy({ problem, path }: Discrepancy) {
  // oxlint-disable-next-line no-console -- whoever connects a new back end looks for this here
  console.warn(`The reply differs from the contract: ${problem} at ${path}`);
}

try {
  const session = createSession({ name: 'medcabinet', host: window });
  // Begun while the settings load. The route asks again, and reports a failure.
  if (session.get().token) loadSignedInArea().catch(() => undefined);
  const config = await loadConfig(new URL(`${base}config.json`, location.origin).href);
  root.render(
    <StrictMode>
      <BrowserRouter basename={base}>
        <App client={createClient({ config, session, onDiscrepancy })} />
      </BrowserRouter>
    </StrictMode>,
  );
} catch (error) {
  root.render(
    <UiProvider>
      <OutageScreen failure={failureOf(error)} />
    </UiProvider>,
  );
}

// Late, so that its downloads never compete with the first page's. The cabinet works without it.
const WORKER_DELAY_MS = 4000;
const loadWorker = async () => (await import('./offline/install-worker.ts')).installWorker(base);
if (import.meta.env.PROD) setTimeout(() => void loadWorker().catch(() => undefined), WORKER_DELAY_MS);

import { createDeskClient, createSession, resolveConfig } from '@medcabinet/api';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { Desk } from './app/Desk.tsx';

// The desk only ever talks to the server that served it, so the defaults are its whole configuration.
const client = createDeskClient({
  config: resolveConfig({}, location.origin),
  session: createSession({ name: 'medcabinet-desk', host: window }),
});

createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    <BrowserRouter basename="/desk">
      <Desk client={client} />
    </BrowserRouter>
  </StrictMode>,
);

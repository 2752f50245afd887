import { resolveConfig, type Client } from '@medcabinet/api';
import { useLayoutEffect } from 'react';
import { App } from '../app/App.tsx';
import { HYDRATED } from './hand-over.ts';
import { useHydrating } from './use-hydrating.ts';

interface TakeOverProps {
  client: Client;
  /** The settings with which the page was drawn, as JSON. They may be none, or older than the client's. */
  drawnWith: string;
}

/** The application, shown for its first render just as the page was drawn. Calls use the real settings throughout. */
export function TakeOver({ client, drawnWith }: TakeOverProps) {
  const isHydrating = useHydrating();
  useLayoutEffect(() => void document.dispatchEvent(new Event(HYDRATED)), []);
  return <App client={isHydrating ? { ...client, config: resolveConfig(JSON.parse(drawnWith), '') } : client} />;
}

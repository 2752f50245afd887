import { createClient } from '@medcabinet/api';
import { fixtureOptions, quietChats, type Fixture } from '@medcabinet/api/fixtures';
import { useState, type ReactNode } from 'react';
import { MemoryRouter } from 'react-router-dom';
import { ChatTransportContext } from '../chat/chats-context.ts';
import { SessionProviders } from '../shell/SessionProviders.tsx';
import { Shell } from '../shell/Shell.tsx';
import { App } from './App.tsx';
import { ClientContext } from './client-context.ts';

export interface Scene extends Fixture {
  path: string;
}

function useFixtureClient(fixture: Fixture) {
  return useState(() => createClient(fixtureOptions(fixture)))[0];
}

function Offline({ path, children }: { path: string; children: ReactNode }) {
  return (
    <MemoryRouter initialEntries={[path]}>
      <ChatTransportContext value={quietChats}>{children}</ChatTransportContext>
    </MemoryRouter>
  );
}

/** The whole cabinet, opened at a path and answered by fixtures. */
export function CabinetAt({ path, ...fixture }: Scene) {
  return (
    <Offline path={path}>
      <App client={useFixtureClient(fixture)} />
    </Offline>
  );
}

/** What surrounds one screen in the cabinet, without the route that would create its machine. */
export function ScreenFrame({ path, children, ...fixture }: Scene & { children: ReactNode }) {
  const inShell = (
    <SessionProviders>
      <Shell>{children}</Shell>
    </SessionProviders>
  );
  return (
    <Offline path={path}>
      <ClientContext value={useFixtureClient(fixture)}>{path.startsWith('/lk') ? inShell : children}</ClientContext>
    </Offline>
  );
}

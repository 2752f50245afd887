import { createClient } from '@medcabinet/api';
import { diarySample, fixtureOptions, legalSample, quietChats, type Fixture } from '@medcabinet/api/fixtures';
import { useEffect, useState, type ReactNode } from 'react';
import { MemoryRouter, useNavigate } from 'react-router-dom';
import { screen } from 'storybook/test';
import { ChatTransportContext } from '../chat/chats-context.ts';
import { WaitsForFirstLoads } from '../shell/first-loads.ts';
import { SessionProviders } from '../shell/SessionProviders.tsx';
import { Shell } from '../shell/Shell.tsx';
import { App } from './App.tsx';
import { ClientContext } from './client-context.ts';

export interface Scene extends Fixture {
  path: string;
}

/** Under /lk/health and /lk/legalCloud the patient's tariff includes that section, unless the story answers otherwise. */
function useFixtureClient(path: string, fixture: Fixture) {
  const replies = [
    ...(fixture.replies ?? []),
    ...(path.startsWith('/lk/health') ? [diarySample.withDiary] : []),
    ...(path.startsWith('/lk/legalCloud') ? [legalSample.withLegalCloud] : []),
  ];
  return useState(() => createClient(fixtureOptions({ ...fixture, replies })))[0];
}

const BACK = 'story-back';

/** Safari has no idle callbacks, and no browser promises to call one that has no timeout. */
const idle = () =>
  new Promise((resume) =>
    'requestIdleCallback' in globalThis ? requestIdleCallback(resume, { timeout: 2000 }) : setTimeout(resume, 300),
  );

/** The browser's «Назад», for a history that lives in memory. */
export async function goBack() {
  // A dialog gets its history entry a few renders after it shows, sooner than any hand but not than a script.
  await idle();
  window.dispatchEvent(new Event(BACK));
  await idle();
}

function BackListener() {
  const navigate = useNavigate();
  useEffect(() => {
    const back = () => void navigate(-1);
    window.addEventListener(BACK, back);
    return () => window.removeEventListener(BACK, back);
  }, [navigate]);
  return null;
}

function Offline({ path, children }: { path: string; children: ReactNode }) {
  return (
    <MemoryRouter initialEntries={[path]}>
      <BackListener />
      <ChatTransportContext value={quietChats}>
        <WaitsForFirstLoads value={false}>{children}</WaitsForFirstLoads>
      </ChatTransportContext>
    </MemoryRouter>
  );
}

/** The whole cabinet, opened at a path and answered by fixtures. */
export function CabinetAt({ path, children, ...fixture }: Scene & { children?: ReactNode }) {
  return (
    <Offline path={path}>
      <App client={useFixtureClient(path, fixture)} />
      {children}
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
      <ClientContext value={useFixtureClient(path, fixture)}>
        {path.startsWith('/lk') ? inShell : children}
      </ClientContext>
    </Offline>
  );
}

/** The shared part of a screen's stories. Each story is a scene: a path, and the replies that differ from the usual. */
export const screenStories = {
  component: CabinetAt,
  parameters: { layout: 'fullscreen', controls: { disable: true } },
};

/** A play function that waits for the screen to say something, so that axe and the screenshot see it settled. */
export const shows =
  (...texts: (string | RegExp)[]) =>
  async () => {
    for (const text of texts) await screen.findAllByText(text);
  };

import { createDeskClient } from '@medcabinet/api';
import { answer, calls, fixtureOptions, quietChats, sample, type Fixture } from '@medcabinet/api/fixtures';
import { useState } from 'react';
import { MemoryRouter } from 'react-router-dom';
import { screen } from 'storybook/test';
import { Desk } from './Desk.tsx';

export type Scene = Fixture & { path: string };

/** The whole desk, opened at a path and answered by fixtures. */
export function DeskAt({ path, ...fixture }: Scene) {
  const [client] = useState(() => createDeskClient(fixtureOptions(fixture)));
  return (
    <MemoryRouter initialEntries={[path]}>
      <Desk client={client} chatTransport={quietChats} />
    </MemoryRouter>
  );
}

const asAdmin = answer(calls.deskMember, { ...sample.therapist, is_admin: true });

export function AdminDeskAt({ replies = [], ...scene }: Scene) {
  return <DeskAt {...scene} replies={[...replies, asAdmin]} />;
}

export const shows = (text: string | RegExp) => async () => {
  await screen.findAllByText(text);
};

import { createDeskClient } from '@medcabinet/api';
import { fixtureOptions, quietChats, type Fixture } from '@medcabinet/api/fixtures';
import { useState } from 'react';
import { MemoryRouter } from 'react-router-dom';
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

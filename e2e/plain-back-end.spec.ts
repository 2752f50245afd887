import { expect, test } from './fixtures.ts';
import { journeyTests } from './journey.ts';

test.use({ extensions: 'off' });

test('the server lists no capabilities', async ({ server }) => {
  expect((await fetch(`${server.url}/api/v1/capabilities`)).status).toBe(404);
});

journeyTests();

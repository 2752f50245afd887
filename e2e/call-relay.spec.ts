import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { answer, dial, expectToSeeAndHear, openConsultation, statsOf } from './call.ts';
import { expect, test as base } from './fixtures.ts';
import { press } from './people.ts';
import { startServer } from '../scripts/servers/built-server.js';

const { TURNSERVER } = process.env;
const LOOPBACK = '127.0.0.1';

async function freePort() {
  const probe = createServer().listen(0, LOOPBACK);
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

const test = base.extend({
  /** A coturn that listens on loopback and relays to nothing else. */
  relay: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use, { project }) => {
      const [port, secret, folder] = [await freePort(), randomUUID(), `${project.outputDir}/coturn`];
      mkdirSync(folder, { recursive: true });
      const options = `-n --no-cli --no-tls --no-dtls --no-rfc5780 --no-multicast-peers --realm=test
        --listening-ip=${LOOPBACK} --listening-port=${port} --relay-ip=${LOOPBACK} --allow-loopback-peers
        --denied-peer-ip=0.0.0.0-255.255.255.255 --allowed-peer-ip=${LOOPBACK}
        --use-auth-secret --static-auth-secret=${secret} --db=turndb --pidfile=pid --log-file=stdout`;
      let child;
      const start = () => (child = spawn(TURNSERVER, options.split(/\s+/), { cwd: folder, stdio: 'ignore' }));
      const stop = async () => child.kill('SIGKILL') && once(child, 'exit');
      await once(start(), 'spawn');
      await use({ settings: { TURN_URLS: `turn:${LOOPBACK}:${port}`, TURN_SECRET: secret }, start, stop });
      await stop();
    },
    { scope: 'worker' },
  ],
  server: [
    async ({ relay }, use) => {
      const server = await startServer({ ...relay.settings, TURN_ONLY: 'on' });
      await use(server);
      await server.dispose();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});

test.skip(!TURNSERVER, 'Set TURNSERVER to the path of coturn’s turnserver');

test('a relay-only call goes through coturn, and comes back after coturn restarts @release', async ({
  openBrowser,
  relay,
}) => {
  const { patient, desk } = await openConsultation(openBrowser, 'Звонок через TURN');
  await dial(desk);
  await answer(patient);
  for (const page of [patient, desk]) {
    await expectToSeeAndHear(page);
    const candidates = (await statsOf(page)).filter(({ type }) => type.endsWith('-candidate'));
    expect(new Set(candidates.map(({ candidateType }) => candidateType))).toEqual(new Set(['relay']));
  }

  await relay.stop();
  await expect(patient.getByText('Связь прервалась')).toBeVisible();
  relay.start();
  for (const page of [patient, desk]) await expectToSeeAndHear(page);
  await press(desk, 'Завершить звонок');
  await expect(patient.getByRole('dialog', { name: 'Звонок завершён' })).toBeVisible();
});

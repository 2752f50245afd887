import { expect, onTestFinished, test, vi } from 'vitest';
import { joinInstances } from '../startup/join-instances.ts';
import { PATIENTLY } from '../testing/clinic.ts';
import { administer, createPostgresDatabase, postgresUrl } from '../testing/database.ts';
import { transact } from './transact.ts';

async function twoInstances() {
  const { name, url, drop } = await createPostgresDatabase();
  const instances = await Promise.all([1, 2].map(() => joinInstances({ databaseUrl: url })));
  onTestFinished(() => Promise.all(instances.map(({ close }) => close())).then(drop));
  const heard = instances.map(({ events }) => {
    const all = [];
    events.subscribe((event) => all.push(event));
    return all;
  });
  return { name, heard, services: { ...instances[0], now: Date.now } };
}

test.runIf(postgresUrl)(
  'each instance hears a thousand committed events once and in order, and none that was rolled back',
  async () => {
    const { heard, services } = await twoInstances();
    const events = Array.from({ length: 1000 }, (_, accountId) => ({ topic: 'popup', accountId }));
    const undone = transact(services, async ({ announce }) => {
      announce({ topic: 'grants', accountId: 1 });
      throw new Error('No luck');
    });
    await expect(undone).rejects.toThrow('No luck');
    await transact(services, async ({ announce }) => events.forEach(announce));
    expect(heard[0]).toEqual(events);
    await vi.waitFor(() => expect(heard).toEqual([events, events]), PATIENTLY);
  },
);

test.runIf(postgresUrl)('a listener that was cut off reports the gap, and hears again', async () => {
  const log = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => log.mockRestore());
  const { name, heard, services } = await twoInstances();
  const listeners = `datname = '${name}' and application_name = 'medcabinet events'`;
  await administer(`select pg_terminate_backend(pid) from pg_stat_activity where ${listeners}`);
  await vi.waitFor(() => expect(heard).toEqual([[{ topic: 'gap' }], [{ topic: 'gap' }]]), PATIENTLY);
  await transact(services, async ({ announce }) => announce({ topic: 'popup', accountId: 1 }));
  await vi.waitFor(() => expect(heard[1].at(-1)).toEqual({ topic: 'popup', accountId: 1 }), PATIENTLY);
});

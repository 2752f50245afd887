import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { removeExpired } from '../auth/remove-expired.ts';
import { createOutbox } from '../demo/outbox.ts';
import { seedAnalyses } from '../demo/analyses.ts';
import { seedDemo } from '../demo/seed.ts';
import { seedStudies } from '../demo/studies.ts';
import { demoSeed } from '../demo/tables.ts';
import { returnUnattended } from '../desk/no-show.ts';
import { openFileStore } from '../files/open-file-store.ts';
import { folders } from '../folders.ts';
import { jobKinds } from '../jobs/job-kinds.ts';
import { startJobRunner } from '../jobs/job-runner.ts';
import { openQueues } from '../jobs/queue.ts';
import { checkSecretKey } from '../keys/check-secret-key.ts';
import { createSmtpMail } from '../mail/smtp-mail.ts';
import { endLapsedHolds } from '../paid-booking/lapse.ts';
import { reconcilePayments } from '../payments/reconcile.ts';
import { startReminders } from '../reminders/chores.ts';
import { removeDoomedFiles } from '../privacy/deletion/doomed-files.ts';
import { createServer } from '../server.ts';
import type { Services } from '../services.ts';
import { withDailyCap } from '../sms/daily-cap.ts';
import { createGatewaySms } from '../sms/gateway-sms.ts';
import { watchCalls } from '../video/overdue-calls.ts';
import { cannotListen, originOf, probeAddress } from './address.ts';
import { prepareDataFolder } from './data-folder.ts';
import { joinInstances } from './join-instances.ts';
import { repeatChore } from './repeat-chore.ts';
import type { Settings } from './settings.ts';
import { StartupError } from './startup-error.ts';

const MINUTE_MS = 60_000;
const CALL_WATCH_MS = 3000;
const JOB_POLL_MS = 5000;

function createServices(settings: Settings, opened: Pick<Services, 'db' | 'events' | 'fileStore'>): Services {
  const { sms, mail } = settings;
  const { db } = opened;
  return {
    settings,
    ...opened,
    now: Date.now,
    ...(sms && mail
      ? { sms: withDailyCap(createGatewaySms(sms), { db, now: Date.now }, sms.dailyCap), mail: createSmtpMail(mail) }
      : createOutbox(db)),
  };
}

async function prepareData(services: Services) {
  const { settings, db, now } = services;
  await openQueues(db, jobKinds, now());
  if (settings.mode === 'demo') {
    await seedDemo(db, now());
    await seedAnalyses(services);
    await seedStudies(services);
  } else if ((await db.$count(demoSeed)) > 0) {
    throw new StartupError('This database holds the demo, whose passwords are known. Give production one of its own.');
  }
  await checkSecretKey(db, settings);
}

export async function start(settings: Settings): Promise<{ origin: string; stop: () => Promise<void> }> {
  const address = await probeAddress(settings);
  if (!settings.s3) await prepareDataFolder(settings.dataDir);
  const fileStore = await openFileStore(settings);
  const { db, events, close } = await joinInstances(settings);
  const services = createServices(settings, { db, events, fileStore });
  let isDraining = false;
  const server = createServer(services, folders, () => isDraining);
  const choreStops: (() => Promise<void>)[] = [];

  async function stop() {
    await Promise.all([server.close(), ...choreStops.map((stopChore) => stopChore())]);
    await close();
  }

  /** A load balancer needs a few probes to notice, and sends requests until then. */
  async function drain() {
    isDraining = true;
    await sleep(settings.shutdown.delayMs);
    await stop();
  }

  try {
    await prepareData(services);
    await server.ready();
    await server.listen({ host: address, port: settings.port }).catch((error: unknown) => {
      throw cannotListen(settings, error);
    });
  } catch (error) {
    await stop();
    throw error;
  }
  const jobs = startJobRunner(services, jobKinds);
  choreStops.push(
    repeatChore('jobs', JOB_POLL_MS, () => jobs.poll()),
    () => jobs.stop(),
    startReminders(services),
    repeatChore('calls', CALL_WATCH_MS, watchCalls(services)),
    repeatChore('sweep', 60 * MINUTE_MS, () => removeExpired(services)),
    repeatChore('erasure', 60 * MINUTE_MS, () => removeDoomedFiles(services)),
    repeatChore('drafts', 60 * MINUTE_MS, () => services.fileStore.removeDrafts(services.now() - 60 * MINUTE_MS)),
    repeatChore('no-shows', 5 * MINUTE_MS, () => returnUnattended(services)),
    repeatChore('holds', MINUTE_MS, () => endLapsedHolds(services)),
    repeatChore('reconciliation', MINUTE_MS, () => reconcilePayments(services)),
  );
  return { origin: originOf(settings.host, (server.server.address() as AddressInfo).port), stop: drain };
}

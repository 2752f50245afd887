import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chatOperations, operations, type ChatOperation, type Operation } from '@medcabinet/api/contract';
import { eq } from 'drizzle-orm';
import { afterAll, onTestFinished, vi } from 'vitest';
import { openSession } from '../auth/sessions.ts';
import { accounts } from '../auth/tables.ts';
import { shifts } from '../booking/tables.ts';
import { cardClients, cards } from '../cards/tables.ts';
import { onlyRow } from '../database/database.ts';
import { createOutbox } from '../demo/outbox.ts';
import { seedDemo } from '../demo/seed.ts';
import { staff, staffAreas } from '../desk/tables.ts';
import { createInProcessBus } from '../events/event-bus.ts';
import { createDiskStore } from '../files/disk-store.ts';
import { jobKinds } from '../jobs/job-kinds.ts';
import { startJobRunner } from '../jobs/job-runner.ts';
import { openQueues } from '../jobs/queue.ts';
import { persons } from '../profile/tables.ts';
import { createServer } from '../server.ts';
import type { Services } from '../services.ts';
import { readSettings } from '../startup/settings.ts';
import type { Sites } from '../transports/pages.ts';
import { callGraphql, callHttp, openChatSocket } from './clients.ts';
import { openTestDatabase } from './database.ts';
import { ageJobs } from './jobs.ts';

export const PATIENTLY = { timeout: 30_000, interval: 10 };

export const DAY_MS = 86_400_000;

/** Noon in Moscow on Wednesday, 10 March 2027. */
export const NOON = Date.parse('2027-03-10T09:00:00Z');

/** A day after the seed's, as the wire writes it. */
export const wireDay = (daysAhead: number) => (Date.parse('2027-03-10T00:00:00Z') + daysAhead * DAY_MS) / 1000;

export type User = ReturnType<typeof userAt>;

export function userAt(origin: string, token?: string) {
  const user = {
    token,
    call: (operation: Operation | ChatOperation, input = {}, headers = {}) =>
      'kind' in operation
        ? callGraphql(origin, operation, input, token)
        : callHttp(origin, operation, input, token, headers),

    async read(operation: Operation | ChatOperation, input = {}) {
      const { status, body } = await user.call(operation, input);
      if (status !== 200) throw new Error(`${operation.id} gave ${status}: ${JSON.stringify(body)}`);
      return body;
    },

    /** A valid request for the earliest free slot after today, on the user's first card. */
    async booking(changes: { service_id?: number; [field: string]: unknown } = {}) {
      const { service_id = 1 } = changes;
      const [card] = (await user.read(operations.cards)).data;
      const days = (await user.read(operations.availableDates, { service_id })).data;
      const { date } = days.slice(1).find((day: { enabled: boolean }) => day.enabled);
      const slots = (await user.read(operations.availableSlots, { service_id, consultation_date: date })).data;
      const slot = slots.find((each: { enabled: boolean }) => each.enabled);
      return {
        service_id,
        card_client_id: card.card_client_id,
        slot_id: slot.id,
        description: 'Болит горло',
        ...changes,
      };
    },

    book: async (changes = {}) => user.read(operations.createTask, await user.booking(changes)),
    say: (chatId: number, text: string, code?: string) => user.read(chatOperations.sendMessage, { chatId, text, code }),
    chat: async (chatId: number) => (await user.read(chatOperations.messages, { chatId, limit: 100 })).reverse(),
  };
  return user;
}

/** The demo under a clock that stands still, on a real port, until the test file ends. */
export async function openClinic(env: Record<string, string> = {}, sites?: Sites) {
  const { db, close } = await openTestDatabase();
  const clock = { now: NOON, aheadOfJobs: 0 };
  const bus = createInProcessBus();
  const listeners = { added: 0, live: new Set<unknown>() };
  const filesFolder = await mkdtemp(join(tmpdir(), 'medcabinet-files-'));
  afterAll(() => rm(filesFolder, { recursive: true }));
  const services: Services = {
    fileStore: createDiskStore(filesFolder),
    settings: readSettings(env),
    db,
    ...createOutbox(db),
    now: () => clock.now,
    events: {
      ...bus,
      subscribe(listener, address) {
        const unsubscribe = bus.subscribe(listener, address);
        listeners.added += 1;
        listeners.live.add(listener);
        return () => {
          unsubscribe();
          listeners.live.delete(listener);
        };
      },
    },
  };
  await openQueues(db, jobKinds, NOON);
  await seedDemo(db, NOON);
  const server = createServer(services, sites);
  const origin = await server.listen({ host: '127.0.0.1', port: 0 });
  const jobs = startJobRunner(services, jobKinds);
  afterAll(() => Promise.all([server.close(), jobs.stop()]).then(close));
  // What the server itself listens to lasts as long as it does, and is no socket's to leave behind.
  listeners.live.clear();

  const proof = { hasSecondFactor: services.settings.requiresSecondFactor };
  const signIn = async (id: number) => ({ id, ...userAt(origin, await openSession(services, id, proof)) });
  const seeded = async (column: 'phone' | 'email', value: string) =>
    signIn(onlyRow(await db.select().from(accounts).where(eq(accounts[column], value))).id);
  const addAccount = async (account: Omit<typeof accounts.$inferInsert, 'createdAt'>) =>
    onlyRow(
      await db
        .insert(accounts)
        .values({ ...account, createdAt: NOON })
        .returning(),
    ).id;
  let phones = 79_000_001_000;

  return {
    services,
    origin,
    listeners,
    filesFolder,
    signIn,
    /** Runs every job that is due, to its end. A retry falls due after `travel`. */
    async jobsDone() {
      const { aheadOfJobs } = clock;
      clock.aheadOfJobs = 0;
      if (aheadOfJobs > 0) await ageJobs(db, aheadOfJobs);
      await jobs.idle();
    },
    visitor: userAt(origin),
    anna: await seeded('phone', '79000000001'),
    boris: await seeded('phone', '79000000002'),
    doctor: await seeded('email', 'doctor@example.org'),
    admin: await seeded('email', 'admin@example.org'),

    /** Moves the clock until the test ends. */
    travel(ms: number) {
      clock.now += ms;
      clock.aheadOfJobs += ms;
      onTestFinished(() => {
        clock.now = NOON;
        clock.aheadOfJobs = 0;
      });
    },

    /** Resolves once the server is listening for this subscriber, with the function that waits for the next event. */
    async listen({ token }: User) {
      const socket = openChatSocket(origin, token);
      onTestFinished(socket.close);
      // The socket subscribes to the bus twice: to watch its session, and then for the chat.
      const awaited = listeners.added + 2;
      const next = socket.start(chatOperations.chatEvents);
      await vi.waitUntil(() => listeners.added >= awaited, PATIENTLY);
      return { ...socket, next };
    },

    /** A patient with no password and one card of the demo's main tariff, or a share in `cardId`. */
    async addPatient({ cardId, ...card }: Partial<typeof cards.$inferInsert> & { cardId?: number } = {}) {
      const phone = String(phones++);
      const accountId = await addAccount({ role: 'patient', phone });
      await db.insert(persons).values({ accountId, isHolder: true, firstName: 'Пётр', lastName: 'Тестов' });
      cardId ??= onlyRow(
        await db
          .insert(cards)
          .values({ number: phone, tariffId: 1, ...card })
          .returning(),
      ).id;
      await db.insert(cardClients).values({ accountId, cardId });
      return { ...(await signIn(accountId)), phone, cardId };
    },

    async addSpecialist(areaId?: number, shift?: { weekday: number; startMinute: number; endMinute: number }) {
      const id = await addAccount({ role: 'specialist' });
      await db.insert(staff).values({ id, firstName: 'Игорь', lastName: 'Пробин' });
      if (areaId) await db.insert(staffAreas).values({ staffId: id, areaId });
      if (shift) await db.insert(shifts).values({ specialistId: id, ...shift });
      return signIn(id);
    },
  };
}

export type Clinic = Awaited<ReturnType<typeof openClinic>>;

import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import postgres from 'postgres';
import { logFault } from '../log-fault.ts';
import { causeOf, StartupError } from '../startup/startup-error.ts';
import { createInProcessBus, type EventBus, type ServerEvent } from './event-bus.ts';

const CHANNEL = 'medcabinet_events';
const RECONNECT_S = 0.5;
const CONNECT_TIMEOUT_S = 10;
/** A listener sends nothing, so only TCP's probes can tell it that the database has gone without a word. */
const KEEP_ALIVE_S = 10;

interface Notice {
  from: string;
  event: ServerEvent;
}

/** Joins the instances that share a database, through LISTEN and NOTIFY. */
export async function openPostgresBus(url: string): Promise<{ events: EventBus; close: () => Promise<void> }> {
  const local = createInProcessBus();
  const instance = randomUUID();
  const listener = postgres(url, {
    backoff: () => RECONNECT_S,
    connect_timeout: CONNECT_TIMEOUT_S,
    keep_alive: KEEP_ALIVE_S,
    connection: { application_name: 'medcabinet events' },
  });
  const close = () => listener.end({ timeout: 0 });
  let isDeaf = false;

  function receive(text: string) {
    try {
      const { from, event } = JSON.parse(text) as Notice;
      if (from !== instance) local.publish(event);
    } catch (error) {
      logFault('event from another instance', error);
    }
  }
  function onListening() {
    if (isDeaf) local.publish({ topic: 'gap' });
    isDeaf = false;
  }
  function onLost(error: unknown) {
    if (!isDeaf) logFault('listening for events', error);
    isDeaf = true;
  }

  await listener.listen(CHANNEL, receive, onListening, onLost).catch(async (error: unknown) => {
    await close();
    throw new StartupError(`Cannot listen for events in the database (${causeOf(error)}). Check DATABASE_URL.`);
  });

  const events: EventBus = {
    ...local,
    // Each event goes alone, so that any number of them stays under NOTIFY's 8,000 bytes.
    async broadcast(transaction, announced) {
      const notices = JSON.stringify(announced.map((event): Notice => ({ from: instance, event })));
      await transaction.execute(
        sql`select pg_notify(${CHANNEL}, notice::text) from json_array_elements(${notices}::json) as notice`,
      );
    },
  };
  return { events, close };
}

import type { OpenDatabase } from '../database/database.ts';
import { createInProcessBus, type EventBus } from '../events/event-bus.ts';
import { openPostgresBus } from '../events/postgres-bus.ts';
import { openDatabase } from './open-database.ts';
import type { Settings } from './settings.ts';

/** Opens the database, and the events of every instance that shares it. */
export async function joinInstances(settings: Settings): Promise<OpenDatabase & { events: EventBus }> {
  const database = await openDatabase(settings);
  if (!settings.databaseUrl) return { ...database, events: createInProcessBus() };
  try {
    const { events, close } = await openPostgresBus(settings.databaseUrl);
    return { ...database, events, close: () => close().finally(database.close) };
  } catch (error) {
    await database.close();
    throw error;
  }
}

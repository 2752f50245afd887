import { healthEvents, operations } from '@medcabinet/api/contract';
import { eq } from 'drizzle-orm';
import { onTestFinished } from 'vitest';
import { accounts } from '../auth/tables.ts';
import { scan } from '../reminders/chores.ts';
import { sendDue } from '../reminders/send-due.ts';
import { notices, reminderSettings } from '../reminders/tables.ts';
import type { Services } from '../services.ts';
import { tasks } from '../tasks/tables.ts';
import { callHealth } from './clients.ts';
import type { Clinic } from './clinic.ts';

/** One round of what a running instance does by its timers. */
export async function remind(services: Services): Promise<void> {
  await scan(services);
  await sendDue(services);
}

/** A time with no offset is Moscow's, and one with no date is on the clinic's first day. */
export function travelTo(clinic: Clinic, time: string): void {
  const dated = time.includes('T') ? time : `2027-03-10T${time}`;
  clinic.travel(Date.parse(dated.includes('+') ? dated : `${dated}+03:00`) - clinic.services.now());
}

let writes = 0;

/** A patient with a confirmed address, who leaves nothing to be sent in a later test. */
export async function addRemindedPatient(clinic: Clinic, choices = {}) {
  const { db } = clinic.services;
  const user = await clinic.addPatient();
  const email = `${user.phone}@example.org`;
  await db.update(accounts).set({ email }).where(eq(accounts.id, user.id));
  const clientId: number = (await user.read(operations.profile)).id;
  const choose = (changes: Record<string, unknown>) => user.read(operations.changeReminderSettings, changes);
  await choose(choices);
  onTestFinished(async () => {
    await db.update(tasks).set({ status: 'cancelled' }).where(eq(tasks.accountId, user.id));
    for (const table of [notices, reminderSettings]) await db.delete(table).where(eq(table.accountId, user.id));
  });

  async function emit(event: 'medicineStore' | 'medicineTake' | 'medicineDelete', input: Record<string, unknown>) {
    const sent = { clientId, uniqueId: String(writes++), ...input };
    const { status, body } = await callHealth(clinic.origin, healthEvents[event], sent, user.token);
    if (status !== 200) throw new Error(`${event} gave ${status}: ${JSON.stringify(body)}`);
    return body;
  }

  async function addCourse(times: string[], changes = {}): Promise<number> {
    const course = { name: 'Лизиноприл', beginDate: '2027-03-10', duration: 2, portionSize: 1, portionType: 'tablet' };
    return (await emit('medicineStore', { ...course, takings: times.map((time) => ({ time })), ...changes })).id;
  }

  return { ...user, email, clientId, choose, emit, addCourse };
}

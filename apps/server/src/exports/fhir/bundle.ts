import { createHmac } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { dateInZone, type DateRange, type Instant } from '@medcabinet/domain';
import { eq } from 'drizzle-orm';
import { onlyRow, type Database } from '../../database/database.ts';
import { signingKey } from '../../keys/signing-key.ts';
import { persons } from '../../profile/tables.ts';
import { dateTimeOf, urlOf, type BundleScope, type Resource } from './elements.ts';
import { labResources } from './lab-resources.ts';
import { medicationStatements } from './medication-statements.ts';
import { readingObservations } from './reading-observations.ts';

const CHUNK_LENGTH = 65_536;

export interface BundleRequest {
  personId: number;
  /** Of the times, and of the days into which steps are summed. */
  timeZone: string;
  now: Instant;
  /** All of the diary, if absent. */
  period?: DateRange;
}

/** Keyed, so that two installations never give the same id to different people. */
function uuidOf(key: string, name: string): string {
  const hex = createHmac('sha256', key).update(name).digest('hex');
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
}

function patientOf(id: string, { firstName, middleName, lastName, sex, birthDate }: typeof persons.$inferSelect) {
  const given = [firstName, middleName].filter(Boolean);
  const text = [lastName, ...given].filter(Boolean).join(' ');
  return {
    resourceType: 'Patient',
    id,
    name: text ? [{ text, family: lastName || undefined, given: given.length > 0 ? given : undefined }] : undefined,
    gender: sex ?? undefined,
    birthDate: birthDate ?? undefined,
  } satisfies Resource;
}

const entryOf = (resource: Resource) => JSON.stringify({ fullUrl: urlOf(resource.id), resource });

/** One person's diary as the JSON of a FHIR R4 collection, piece by piece. The caller checks access. */
export async function* fhirBundle(db: Database, request: BundleRequest): AsyncGenerator<string> {
  const { personId, timeZone, now, period } = request;
  const person = onlyRow(await db.select().from(persons).where(eq(persons.id, personId)));
  const key = await signingKey(db, 'fhirIds');
  const idOf = (name: string) => uuidOf(key, name);
  const patient = patientOf(idOf(`person/${personId}`), person);
  const subject = { reference: urlOf(patient.id) };
  const scope: BundleScope = { personId, timeZone, today: dateInZone(now, timeZone), period, idOf, subject };

  let chunk = `{"resourceType":"Bundle","type":"collection","timestamp":"${dateTimeOf(now, timeZone)}","entry":[\n`;
  chunk += entryOf(patient);
  for (const part of [readingObservations, medicationStatements, labResources]) {
    for await (const resource of part(db, scope, person)) {
      chunk += `,\n${entryOf(resource)}`;
      if (chunk.length < CHUNK_LENGTH) continue;
      yield chunk;
      chunk = '';
      // The embedded database answers without ever giving other requests a turn.
      await setImmediate();
    }
  }
  yield `${chunk}\n]}\n`;
}

import { addDays, dateInZone, MOSCOW_ZONE, type Instant, type PlainDate } from '@medcabinet/domain';
import { eq, sql } from 'drizzle-orm';
import { accounts } from '../auth/tables.ts';
import { onlyRow, type Database } from '../database/database.ts';
import { persons } from '../profile/tables.ts';
import { StartupError } from '../startup/startup-error.ts';
import { seedCards } from './cards.ts';
import { PAEDIATRICIAN, seedCatalogue } from './catalogue.ts';
import { seedConsultation } from './consultations.ts';
import { seedContent } from './content.ts';
import { seedCycles, topUpCycles } from './cycles.ts';
import { seedEcg } from './ecg.ts';
import { seedHandbook } from './handbook.ts';
import { history } from './history.ts';
import { seedImport } from './imports.ts';
import { seedInquiries } from './inquiries.ts';
import { seedLabReports } from './lab-reports.ts';
import { seedMedicalCards } from './medical-cards.ts';
import { seedMedicines, topUpDoses } from './medicines.ts';
import { seedPaidService } from './paid-service.ts';
import { seedPeople } from './people.ts';
import { DIARY_DAYS, seedTrackers, topUpReadings } from './readings.ts';
import { seedReminders } from './reminders.ts';
import { seedPrivacy } from './privacy.ts';
import { seedSpecialistServices } from './specialist-services.ts';
import { seedSpecialists } from './specialists.ts';
import { seedSurveyResults } from './survey-results.ts';
import { demoSeed } from './tables.ts';

async function plant(db: Database, now: Instant, today: PlainDate) {
  if ((await db.$count(accounts)) > 0) {
    throw new StartupError('This database has accounts of its own, so the demo will not add its known logins to it.');
  }
  const { areas, tariffs } = await seedCatalogue(db);
  await seedPaidService(db, areas.therapy, tariffs.family);
  const { patient, secondPatient, doctorId, adminId } = await seedPeople(db, now, today, Object.values(areas));
  await seedSpecialists(db, today, await seedSpecialistServices(db, areas.therapy, tariffs.family), doctorId);

  await seedCycles(db, patient.id, today);

  const parties = { tariffs, patientId: patient.accountId, secondPatientId: secondPatient.accountId };
  const { main, limited } = await seedCards(db, now, today, parties);
  await seedMedicines(db, patient, now);
  await seedReminders(db, patient.accountId, now);
  await seedSurveyResults(db, patient.id, now);
  await seedMedicalCards(db, patient, now);

  for (const past of history) {
    const card = past.serviceId === PAEDIATRICIAN ? limited : main;
    await seedConsultation(db, today, past, { card, personId: patient.id, doctorId });
  }
  await seedInquiries(db, now, { patient, cardClientId: main.id, adminId });
  await seedEcg(db, patient.id, today);
  await seedLabReports(db, patient.id, today);
  await seedTrackers(db, patient, today);
  await seedPrivacy(db, now, { patient, secondPatient, doctorId, adminId });
  await seedImport(db, patient.id, today);
  const diary = { personId: patient.id, lastReadingsDay: addDays(today, -DIARY_DAYS) };
  return onlyRow(await db.insert(demoSeed).values(diary).returning());
}

/** Plants the demo in an empty database, once, and at every start brings its diary up to today. */
export async function seedDemo(database: Database, now: Instant): Promise<void> {
  const today = dateInZone(now, MOSCOW_ZONE);
  await database.transaction(async (db) => {
    // Instances that start together take turns.
    await db.execute(sql`lock table ${demoSeed} in exclusive mode`);
    await seedContent(db);
    const [planted] = await db.select().from(demoSeed);
    const isDeleted = planted && (await db.$count(persons, eq(persons.id, planted.personId))) === 0;
    if (isDeleted) return seedHandbook(db);
    if (planted) {
      await topUpDoses(db, planted, now);
      await topUpCycles(db, planted, today);
    }
    await topUpReadings(db, planted ?? (await plant(db, now, today)), today, now);
    await seedHandbook(db);
  });
}

import {
  addDays,
  patientOf,
  SCORED_MODULES,
  TRACKERS,
  wellnessScore,
  type HealthModule,
  type PlainDate,
  type Summary,
} from '@medcabinet/domain';
import { and, eq, lt, sql } from 'drizzle-orm';
import { analysisCounts } from '../analyses/count.ts';
import { rowsAsJson } from '../database/as-json.ts';
import { onlyRow } from '../database/database.ts';
import { prepared, type Slots } from '../database/prepared.ts';
import type { DiaryRights } from '../diary/access.ts';
import { ecgRecordings } from '../ecg/tables.ts';
import { coursesWithMarks, toDayDoses } from '../medicines/courses.ts';
import { persons } from '../profile/tables.ts';
import type { Services } from '../services.ts';
import { byStudyModule, studyCounts } from '../studies/count.ts';
import { isPregnantPerson } from '../womens-calendar/is-pregnant.ts';
import { recentReadings, toLatest, type Scope } from './latest-readings.ts';
import type { PatientDays } from './patient-days.ts';
import { hiddenModules } from './tables.ts';

/** `index` is absent for an observer who was not granted it. */
export type GrantedSummary = Pick<Summary, 'latest' | 'doses' | 'counts' | 'hidden'> & Partial<Pick<Summary, 'index'>>;

/** All but the day totals, whose bounds depend on this. A round trip costs more than any of these reads. */
const selectFacts = prepared((db, { personId, metrics, end, today }: Slots<Scope & { today: PlainDate }>) =>
  db
    .select({
      sex: persons.sex,
      birthDate: persons.birthDate,
      isPregnant: isPregnantPerson,
      lastEcg: rowsAsJson(
        { at: ecgRecordings.recordedAt, pulse: ecgRecordings.pulse },
        sql`from ${ecgRecordings} where ${and(eq(ecgRecordings.personId, personId), lt(ecgRecordings.recordedAt, end))}
          order by ${ecgRecordings.recordedAt} desc, ${ecgRecordings.id} desc limit 1`,
      ),
      readings: recentReadings({ personId, metrics, end }),
      courses: coursesWithMarks(personId, today),
      analyses: analysisCounts(personId),
      studies: studyCounts(personId),
      hidden: rowsAsJson(
        { module: hiddenModules.module },
        sql`from ${hiddenModules} where ${eq(hiddenModules.personId, personId)}`,
      ),
    })
    .from(persons)
    .where(eq(persons.id, personId)),
);

export async function readSummary(
  { db, now }: Services,
  personId: number,
  { isOwn, modules }: DiaryRights,
  days: PatientDays,
): Promise<GrantedSummary> {
  const isGranted = (module: string) => modules.some((each) => each === module);
  const onlyGranted = <Entry>(all: Record<string, Entry>) =>
    Object.fromEntries(Object.entries(all).filter(([module]) => isGranted(module)));
  const wanted: readonly HealthModule[] = isGranted('INDEX') ? [...modules, ...SCORED_MODULES] : modules;

  const end = days.startOf(addDays(days.today, 1));
  const metrics = TRACKERS.filter(({ module }) => wanted.includes(module)).map(({ id }) => id);
  const scope = { personId, metrics, end: new Date(end).toISOString() };
  const facts = onlyRow(await selectFacts(db, { ...scope, today: days.today }));
  const [ecg] = facts.lastEcg;
  const latest = {
    ECG: ecg && { at: ecg.at, values: { value: ecg.pulse?.medium } },
    ...(await toLatest(db, scope, facts.readings, days)),
  };

  function index() {
    // The stricter pressure table would give a pregnancy away.
    const patient = patientOf(facts, days.today, isGranted('WOMAN_CALENDAR') && facts.isPregnant);
    const { value, parts } = wellnessScore(latest, patient, Math.min(now(), end));
    return { value, parts: onlyGranted(parts) };
  }

  return {
    latest: onlyGranted(latest),
    index: isGranted('INDEX') ? index() : undefined,
    doses: isGranted('MEDICINES') ? toDayDoses(facts.courses, days.today) : undefined,
    counts: onlyGranted({ ANALYZES: facts.analyses[0], ...byStudyModule(facts.studies) }),
    hidden: isOwn ? facts.hidden.map(({ module }) => module).sort() : [],
  };
}

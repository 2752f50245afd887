import {
  addDays,
  CARD_FIELDS,
  countDoses,
  courseDates,
  dateInZone,
  formatCardValue,
  instantsOf,
  overlapOf,
  patientOf,
  reportPeriodProblem,
  timeInZone,
  TRACKERS,
  trackers,
  type DateRange,
  type MedicalCard,
  type PersonDetails,
  type ReportSection,
  type SectionContents,
} from '@medcabinet/domain';
import { and, desc, eq, lt, sql } from 'drizzle-orm';
import { Refusal } from '../calls/refusal.ts';
import { currentCard } from '../medical-card/versions.ts';
import { coursesOf } from '../medicines/courses.ts';
import { presentPerson } from '../profile/present-person.ts';
import type { Services } from '../services.ts';
import { todayIn } from '../summary/patient-days.ts';
import { ofSeries } from '../trackers/stored-readings.ts';
import { readings, trackerTargets } from '../trackers/tables.ts';
import { isPregnant } from '../womens-calendar/is-pregnant.ts';
import { readLabs } from './read-labs.ts';
import { isTakenIn, piecesOf, readSlices } from './read-series.ts';
import type { CourseSummary, ReportData, Series } from './report-data.ts';

export interface Scope {
  person: PersonDetails & { id: number };
  period: DateRange;
  timeZone: string;
}

export async function scopeOf(
  { db, now }: Services,
  { clientId, start, end, timeZone }: DateRange & { clientId: number; timeZone: string },
): Promise<Scope> {
  const person = await presentPerson(db, clientId);
  const today = todayIn(timeZone, now());
  // A phone whose clock runs ahead may be in tomorrow already.
  const problem = reportPeriodProblem({ start, end }, addDays(today, 1));
  if (problem) throw new Refusal(422, { message: `${problem}.` });
  return { person, period: { start, end }, timeZone };
}

async function readCourses({ db, now }: Services, { person, period, timeZone }: Scope): Promise<CourseSummary[]> {
  const clock = { date: dateInZone(now(), timeZone), time: timeInZone(now(), timeZone) };
  return (await coursesOf(db, person.id))
    .filter((course) => overlapOf(courseDates(course), period))
    .sort((one, other) => one.beginDate.localeCompare(other.beginDate))
    .map(({ taken, ...course }) => ({ course, doses: countDoses({ ...course, taken }, period, clock) }));
}

const answerCountOf = (card: MedicalCard) => CARD_FIELDS.filter(({ name }) => formatCardValue(card, name)).length;

async function readSeries({ db }: Services, { person, period, timeZone }: Scope, sections: readonly string[]) {
  const pieces = piecesOf(period, timeZone);
  const targets = await db.select().from(trackerTargets).where(eq(trackerTargets.personId, person.id));
  const series: Series[] = [];
  for (const tracker of TRACKERS.filter(({ module }) => sections.includes(module))) {
    const slices = await readSlices(db, person.id, tracker, pieces);
    const target = targets.find(({ metric }) => metric === tracker.id)?.value;
    if (slices.length > 0) series.push({ id: tracker.id, slices, target });
  }
  return series;
}

async function lastHeight({ db }: Services, { person, period, timeZone }: Scope) {
  const hasHeight = sql`${readings.fields} ->> 'height' is not null`;
  const [last] = await db
    .select({ fields: readings.fields })
    .from(readings)
    .where(and(ofSeries(person.id, trackers.weight), hasHeight, lt(readings.takenAt, instantsOf(period, timeZone).to)))
    .orderBy(desc(readings.takenAt))
    .limit(1);
  return last?.fields.height;
}

export async function gatherReport(
  services: Services,
  scope: Scope,
  sections: readonly ReportSection[],
): Promise<ReportData> {
  const { db, now } = services;
  const { person, period, timeZone } = scope;
  const firstDay = person.birthDate && person.birthDate > period.start ? person.birthDate : period.start;
  const patient = patientOf(person, firstDay, await isPregnant(db, person.id));
  const stored = sections.includes('MEDICAL_CARD') ? await currentCard(db, person.id) : undefined;
  return {
    ...scope,
    patient,
    madeAt: now(),
    sections,
    series: await readSeries(services, scope, sections),
    height: await lastHeight(services, scope),
    courses: sections.includes('MEDICINES') ? await readCourses(services, scope) : [],
    labs: sections.includes('ANALYZES') ? await readLabs(db, person, period, timeZone) : [],
    card: stored && (patient.isPregnant || answerCountOf(stored.card) > 0) ? stored : undefined,
  };
}

export async function countContents(services: Services, scope: Scope): Promise<SectionContents[]> {
  const { db } = services;
  const { person, period, timeZone } = scope;
  const contents: SectionContents[] = [];
  for (const tracker of TRACKERS) {
    const count = await db.$count(readings, and(ofSeries(person.id, tracker), isTakenIn(instantsOf(period, timeZone))));
    contents.push({ section: tracker.module as ReportSection, count });
  }
  const labs = await readLabs(db, person, period, timeZone);
  const answers = answerCountOf((await currentCard(db, person.id)).card) + Number(await isPregnant(db, person.id));
  return [
    ...contents,
    { section: 'MEDICINES', count: (await readCourses(services, scope)).length },
    { section: 'ANALYZES', count: labs.length, flagged: labs.flatMap(({ flagged }) => flagged).length },
    { section: 'MEDICAL_CARD', count: answers },
  ];
}

import type { operations, ReplyOf } from '@medcabinet/api/contract';
import { formatPhone } from '@medcabinet/domain';
import { and, desc, eq, isNotNull } from 'drizzle-orm';
import type { Call } from '../calls/endpoint.ts';
import { toSeconds } from '../calls/wire-values.ts';
import { staff } from '../desk/tables.ts';
import { consentState } from '../medical-card/consent.ts';
import { liveGrants, phoneOf } from '../observers/grants.ts';
import { persons } from '../profile/tables.ts';
import { consents } from '../registration/tables.ts';
import { tasks } from '../tasks/tables.ts';
import { videoCalls } from '../video/tables.ts';
import { nameOf } from './names.ts';

type WireConsent = ReplyOf<typeof operations.consents>['data'][number];

async function atRegistration({ db, caller }: Call): Promise<WireConsent[]> {
  const rows = await db.select().from(consents).where(eq(consents.accountId, caller.accountId));
  return rows.map(({ id, givenAt, documentTitles, documentsVersion }) => ({
    kind: 'registration',
    id,
    givenAt: toSeconds(givenAt),
    documents: documentTitles,
    version: documentsVersion,
  }));
}

async function toDoctors(call: Call): Promise<WireConsent[]> {
  const rows = await call.db
    .select({ task: tasks, person: persons, doctor: staff })
    .from(tasks)
    .innerJoin(persons, eq(persons.id, tasks.personId))
    .innerJoin(staff, eq(staff.id, tasks.diaryReaderId))
    .where(eq(tasks.accountId, call.caller.accountId))
    .orderBy(desc(tasks.id));
  const given: WireConsent[] = [];
  for (const { task, person, doctor } of rows) {
    if ((await consentState(call, task)) !== 'given') continue;
    const givenAt = task.diarySharedAt === null ? undefined : toSeconds(task.diarySharedAt);
    const names = { personName: nameOf(person), recipient: nameOf(doctor) };
    given.push({ kind: 'doctor', id: task.id, taskId: task.id, givenAt, ...names });
  }
  return given;
}

async function toObservers({ db, now, caller }: Call): Promise<WireConsent[]> {
  return (await liveGrants(db, now(), eq(persons.accountId, caller.accountId))).map((row) => ({
    kind: 'observer',
    id: row.grant.id,
    givenAt: toSeconds(row.grant.invitedAt),
    personName: nameOf(row.person),
    recipient: nameOf(row.observer) ?? formatPhone(phoneOf(row)),
    modules: row.grant.modules,
  }));
}

/** The patient agrees by answering a call that is announced as recorded. */
async function toRecordings({ db, caller }: Call): Promise<WireConsent[]> {
  const isAgreed = and(eq(videoCalls.isRecorded, true), isNotNull(videoCalls.patientSeat));
  const rows = await db
    .select({ call: videoCalls, doctor: staff })
    .from(videoCalls)
    .innerJoin(staff, eq(staff.id, videoCalls.staffId))
    .where(and(eq(videoCalls.patientId, caller.accountId), isAgreed))
    .orderBy(desc(videoCalls.id));
  return rows.map(({ call, doctor }) => ({
    kind: 'recording',
    id: call.id,
    taskId: call.taskId,
    givenAt: toSeconds(call.connectedAt ?? call.createdAt),
    recipient: nameOf(doctor),
  }));
}

export async function listConsents(call: Call): Promise<WireConsent[]> {
  return (await Promise.all([atRegistration, toDoctors, toObservers, toRecordings].map((list) => list(call)))).flat();
}

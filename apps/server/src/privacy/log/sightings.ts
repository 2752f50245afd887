import type { AccessSubject, ReaderRole } from '@medcabinet/domain';
import { and, eq, exists, inArray, isNotNull, or, sql } from 'drizzle-orm';
import { alias, type AnyPgColumn } from 'drizzle-orm/pg-core';
import { analyses } from '../../analyses/tables.ts';
import { cardClients } from '../../cards/tables.ts';
import type { Database } from '../../database/database.ts';
import { labReports } from '../../decryption/tables.ts';
import { files, uploads } from '../../files/tables.ts';
import { isHolderOf } from '../../profile/holder.ts';
import { persons } from '../../profile/tables.ts';
import { studies } from '../../studies/tables.ts';
import { tasks } from '../../tasks/tables.ts';

interface Whose {
  personId: number;
  accountId: number;
  taskId?: number;
  /** Where the reader's role follows from the thing that was read. */
  role?: ReaderRole;
}

const whose = { personId: persons.id, accountId: persons.accountId };

const ofTasks = (db: Database, ids: number[]) =>
  db
    .select({ personId: tasks.personId, accountId: tasks.accountId, taskId: tasks.id })
    .from(tasks)
    .where(inArray(tasks.id, ids));

const ofDiaryRows = (table: typeof studies | typeof labReports) => (db: Database, ids: number[]) =>
  db.select(whose).from(table).innerJoin(persons, eq(persons.id, table.personId)).where(inArray(table.id, ids));

/** A file is about the person of its task or diary entry, whoever uploaded it. */
async function ofFiles(db: Database, ids: number[]): Promise<Whose[]> {
  const attached = await db
    .select({ personId: tasks.personId, accountId: tasks.accountId, taskId: tasks.id })
    .from(uploads)
    .innerJoin(tasks, eq(tasks.id, uploads.taskId))
    .where(or(inArray(uploads.fileId, ids), inArray(uploads.previewId, ids)));
  if (attached.length > 0) return attached;

  const hasEntry = (table: typeof analyses | typeof labReports | typeof studies, ...columns: AnyPgColumn[]) =>
    exists(
      db
        .select({ id: table.id })
        .from(table)
        .where(and(eq(table.personId, persons.id), or(...columns.map((column) => inArray(column, ids))))),
    );
  const members = await db
    .select({
      ...whose,
      isHolder: persons.isHolder,
      isAbout: sql<boolean>`${or(
        hasEntry(analyses, analyses.fileId),
        hasEntry(labReports, labReports.fileId),
        hasEntry(studies, studies.fileId, studies.pictureId, studies.thumbnailId),
      )}`,
    })
    .from(persons)
    .innerJoin(files, eq(files.accountId, persons.accountId))
    .where(inArray(files.id, ids));
  const about = members.filter(({ isAbout }) => isAbout);
  return about.length > 0 ? about : members.filter(({ isHolder }) => isHolder);
}

/** A card's owner and its members see something of each other. Two members do not. */
async function ofSharedCards(db: Database, ids: number[]): Promise<Whose[]> {
  const others = alias(cardClients, 'others');
  const isSeen = or(eq(others.isOwner, true), and(eq(cardClients.isOwner, true), isNotNull(others.memberId)));
  const rows = await db
    .select({ ...whose, isReadByOwner: cardClients.isOwner })
    .from(cardClients)
    .innerJoin(others, and(eq(others.cardId, cardClients.cardId), isSeen))
    .innerJoin(persons, isHolderOf(others.accountId))
    .where(inArray(cardClients.id, ids));
  return rows.map((row) => ({ ...row, role: row.isReadByOwner ? 'cardOwner' : 'cardMember' }));
}

/** Whose data each kind of thing is. */
const whoseAre = {
  person: (db, ids) => db.select(whose).from(persons).where(inArray(persons.id, ids)),
  task: ofTasks,
  listedTask: async (db, ids) => (await ofTasks(db, ids)).map(({ personId, accountId }) => ({ personId, accountId })),
  study: ofDiaryRows(studies),
  labReport: ofDiaryRows(labReports),
  file: ofFiles,
  sharedCard: ofSharedCards,
} satisfies Record<string, (db: Database, ids: number[]) => PromiseLike<Whose[]>>;

/** Things that somebody was shown. Those that turn out to be the reader's own leave no record. */
export interface Sighting {
  subject: AccessSubject;
  kind: keyof typeof whoseAre;
  ids: number[];
}

export const findWhose = (db: Database, { kind, ids }: Sighting): PromiseLike<Whose[]> => whoseAre[kind](db, ids);

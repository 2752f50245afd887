import { MAX_TASKS_PER_REQUEST, type InputOf, type operations } from '@medcabinet/api/contract';
import { isTaskClosed, taskStatusLooks, type TaskKind, type TaskStatus } from '@medcabinet/domain';
import { and, desc, eq, sql, type SQL } from 'drizzle-orm';
import { reachableTasks, type Reacher } from '../auth/access-rule.ts';
import type { Caller } from '../auth/sessions.ts';
import { clinicServices } from '../booking/tables.ts';
import { invalid } from '../calls/refusal.ts';
import type { Database } from '../database/database.ts';
import { prepared, type Slots } from '../database/prepared.ts';
import { containsWords } from '../database/search.ts';
import { persons } from '../profile/tables.ts';
import { tasks } from './tables.ts';
import { holders, isHolderOfTask, selectViews, serviceName, unreadCount, type TaskView } from './task-views.ts';

type ListInput = InputOf<typeof operations.tasks>;

type Sort = NonNullable<ListInput['sort']>;

/** A null filter lets everything through. */
type Page = {
  accountId: number;
  isActive: boolean | null;
  isFavourite: boolean | null;
  kind: TaskKind | null;
  first: number;
  count: number;
};

/** What changes the text of the query. */
interface Shape {
  role: Reacher['role'];
  sort: Sort;
  search?: string;
  where?: SQL;
  order?: SQL[];
}

const CLOSED_STATUSES = (Object.keys(taskStatusLooks) as TaskStatus[]).filter(isTaskClosed);

const dueAt = sql`coalesce(${tasks.startsAt}, ${tasks.callAt})`;

function searchedColumns(role: Shape['role']) {
  const names = [persons.lastName, persons.firstName, persons.middleName];
  // A patient's own name would match every task of theirs.
  const patientName =
    role === 'patient'
      ? names.map((name) => sql`case when ${persons.isHolder} then null else ${name} end`)
      : [...names, holders.lastName, holders.firstName];
  return [sql`'№' || ${tasks.id}`, serviceName, tasks.description, ...patientName];
}

function selectMatching(db: Database, { role, search = '', where }: Shape, page: Page | Slots<Page>) {
  const { accountId, isActive, isFavourite, kind } = page;
  const hasWords = containsWords(searchedColumns(role), search);
  const ids = db.select({ id: tasks.id }).from(tasks).$dynamic();
  const source = hasWords
    ? ids
        .leftJoin(clinicServices, eq(clinicServices.id, tasks.serviceId))
        .innerJoin(persons, eq(persons.id, tasks.personId))
        .innerJoin(holders, isHolderOfTask)
    : ids;
  return source.where(
    and(
      reachableTasks(db, { role, accountId }),
      sql`(${isActive}::boolean is null or (${tasks.status} not in ${CLOSED_STATUSES}) = ${isActive})`,
      sql`(${isFavourite}::boolean is null or ${tasks.isFavourite} = ${isFavourite})`,
      sql`(${kind}::text is null or ${tasks.kind} = ${kind})`,
      hasWords,
      where,
    ),
  );
}

const countMatching = (db: Database, shape: Shape, page: Page | Slots<Page>) =>
  db.$count(selectMatching(db, shape, page).as('matching'));

function selectPage(db: Database, shape: Shape, page: Page | Slots<Page>) {
  const [field, direction] = shape.sort;
  const column = { id: tasks.id, new_messages_client: unreadCount(db, shape), appointment_at: dueAt }[field];
  const ids = selectMatching(db, shape, page)
    .orderBy(
      ...(shape.order ?? []),
      sql`${column} ${direction === 'ASC' ? sql`asc` : sql`desc`} nulls last`,
      desc(tasks.id),
    )
    .offset(page.first)
    .limit(page.count);
  return selectViews(db, shape, ids, countMatching(db, shape, page));
}

const preparePatientsPage = (sort: Sort) =>
  prepared((db, page: Slots<Page>) => selectPage(db, { role: 'patient', sort }, page));

/** What every open tab polls: one statement for each way to sort. */
const patientsPages = new Map<string, ReturnType<typeof preparePatientsPage>>();

function readPage(db: Database, shape: Shape, page: Page): Promise<(TaskView & { total: number })[]> {
  const { role, sort, search, where, order } = shape;
  if (role !== 'patient' || search || where || order) return selectPage(db, shape, page);
  const read = patientsPages.get(sort.join()) ?? preparePatientsPage(sort);
  patientsPages.set(sort.join(), read);
  return read(db, page);
}

const isSet = (flag: number | undefined) => (flag === undefined ? null : flag === 1);

export async function listTasks<Wire>(
  db: Database,
  { role, accountId }: Caller,
  { filter = {}, sort = ['id', 'DESC'], range: [first, last] = [0, Infinity] }: ListInput,
  toWire: (view: TaskView) => Wire,
  also: Pick<Shape, 'where' | 'order'> = {},
) {
  if (last < first) throw invalid({ range: 'Конец диапазона раньше его начала' });
  const shape = { role, sort, search: filter.search, ...also };
  const page = {
    accountId,
    isActive: isSet(filter.is_active),
    isFavourite: isSet(filter.is_favorite),
    kind: filter.task_type ?? null,
    first,
    count: Math.min(last - first + 1, MAX_TASKS_PER_REQUEST),
  };
  const views = await readPage(db, shape, page);
  // A page past the end has no row to carry the total.
  const total = views[0]?.total ?? (first > 0 ? await countMatching(db, shape, page) : 0);
  return { data: views.map(toWire), total };
}

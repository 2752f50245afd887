import { MAX_TASKS_PER_REQUEST, type InputOf, type operations } from '@medcabinet/api/contract';
import { isTaskClosed, taskStatusLooks, type TaskKind, type TaskStatus } from '@medcabinet/domain';
import { and, desc, eq, not, sql, type SQL } from 'drizzle-orm';
import { reachableTasks, type Reacher } from '../auth/access-rule.ts';
import type { Caller } from '../auth/sessions.ts';
import { clinicServices } from '../booking/tables.ts';
import { invalid } from '../calls/refusal.ts';
import type { Database } from '../database/database.ts';
import { prepared, slotsOf, type Slots } from '../database/prepared.ts';
import { containsWords } from '../database/search.ts';
import { persons } from '../profile/tables.ts';
import { tasks } from './tables.ts';
import { holders, isHolderOfTask, selectViews, serviceName, unreadCount, type TaskView } from './task-views.ts';

type ListInput = InputOf<typeof operations.tasks>;

/** A null filter lets everything through. */
type Page = {
  accountId: number;
  isFavourite: boolean | null;
  kind: TaskKind | null;
  first: number;
  count: number;
};

/** A further condition and order. The name stands for their text, so whatever varies is a placeholder with one of `values`. */
interface Refinement {
  name: string;
  values: Record<string, unknown>;
  where?: SQL;
  order?: SQL[];
}

/** What changes the text of the query. */
interface Shape {
  role: Reacher['role'];
  sort: NonNullable<ListInput['sort']>;
  isActive: boolean | null;
  search?: string;
  refinement?: Refinement;
}

const CLOSED_STATUSES = (Object.keys(taskStatusLooks) as TaskStatus[]).filter(isTaskClosed);

/** With its values in the text, so that the one plan can use the index of open tasks. */
const isClosed = sql`(${tasks.status} in ${CLOSED_STATUSES})`.inlineParams();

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

function selectMatching(db: Database, { role, isActive, search = '', refinement }: Shape, page: Slots<Page>) {
  const { accountId, isFavourite, kind } = page;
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
      isActive === null ? undefined : isActive ? not(isClosed) : isClosed,
      sql`(${isFavourite}::boolean is null or ${tasks.isFavourite} = ${isFavourite})`,
      sql`(${kind}::text is null or ${tasks.kind} = ${kind})`,
      hasWords,
      refinement?.where,
    ),
  );
}

function selectPage(db: Database, shape: Shape, page: Slots<Page>) {
  const [field, direction] = shape.sort;
  const column = { id: tasks.id, new_messages_client: unreadCount(db, shape), appointment_at: dueAt }[field];
  const ids = selectMatching(db, shape, page)
    .orderBy(
      ...(shape.refinement?.order ?? []),
      sql`${column} ${direction === 'ASC' ? sql`asc` : sql`desc`} nulls last`,
      desc(tasks.id),
    )
    .offset(page.first)
    .limit(page.count);
  return selectViews(db, shape, ids, db.$count(selectMatching(db, shape, page).as('matching')));
}

const preparePage = (shape: Shape) => prepared((db, page: Slots<Page>) => selectPage(db, shape, page));

const statements = new Map<string, ReturnType<typeof preparePage>>();

/** Every open tab polls a list. There are few shapes but for searches, so each of the others is prepared. */
function readPage(db: Database, shape: Shape, page: Page) {
  const values = { ...shape.refinement?.values, ...page };
  if (shape.search) return selectPage(db, shape, slotsOf<Page>()).execute(values);
  const key = [shape.role, shape.sort, shape.isActive, shape.refinement?.name].join();
  const read = statements.get(key) ?? preparePage(shape);
  statements.set(key, read);
  return read(db, values);
}

const isSet = (flag: number | undefined) => (flag === undefined ? null : flag === 1);

export async function listTasks<Wire>(
  db: Database,
  { role, accountId }: Caller,
  { filter = {}, sort = ['id', 'DESC'], range: [first, last] = [0, Infinity] }: ListInput,
  toWire: (view: TaskView) => Wire,
  refinement?: Refinement,
) {
  if (last < first) throw invalid({ range: 'Конец диапазона раньше его начала' });
  const shape = { role, sort, isActive: isSet(filter.is_active), search: filter.search, refinement };
  const page = {
    accountId,
    isFavourite: isSet(filter.is_favorite),
    kind: filter.task_type ?? null,
    first,
    count: Math.min(last - first + 1, MAX_TASKS_PER_REQUEST),
  };
  const views = await readPage(db, shape, page);
  // A page past the end has no row to carry the total.
  const [counted] =
    views.length > 0 || first === 0 ? views : await readPage(db, shape, { ...page, first: 0, count: 1 });
  return { data: views.map(toWire), total: counted?.total ?? 0 };
}

import { countAdded } from '@medcabinet/domain';
import { and, desc, eq, inArray } from 'drizzle-orm';
import { canonicalZone } from '../calls/canonical-zone.ts';
import type { Call } from '../calls/endpoint.ts';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { found, invalid, notFound, Refusal } from '../calls/refusal.ts';
import { onlyRow } from '../database/database.ts';
import { lockDiary } from '../diary/write-diary.ts';
import { transact, type Transaction } from '../events/transact.ts';
import { cleanFileName } from '../files/file-name.ts';
import { checkQuota } from '../files/quota.ts';
import { removeFiles } from '../files/stored-files.ts';
import { forgetUnlessNamed, keepStreamedFile, StreamedFile } from '../files/streamed-file.ts';
import { enqueue } from '../jobs/job.ts';
import { previewImport } from './preview-job.ts';
import { storeImport } from './store-job.ts';
import { inStatus } from './stored-imports.ts';
import { imports, type StoredImport } from './tables.ts';
import { beginUndo } from './undo-job.ts';
import { toWireHeading, toWireImport } from './wire.ts';

const LONGEST_HISTORY = 500;
/** For one person, so that nobody's files hold up everyone else's. */
const MOST_UNFINISHED = 5;

const conflict = (message: string) => new Refusal(409, { message });

/** Runs `change` with the import locked, and replies with what it has become. */
function changeImport(
  call: Call,
  { id, clientId }: { id: number; clientId?: number },
  change: (transaction: Transaction, row: StoredImport) => Promise<void>,
) {
  const isIt = and(eq(imports.id, id), clientId === undefined ? undefined : eq(imports.personId, clientId));
  return transact(call, async (transaction) => {
    const load = async () => found((await transaction.db.select().from(imports).where(isIt).for('no key update'))[0]);
    await change(transaction, await load());
    return toWireImport(await load());
  });
}

export const importHandlers = {
  async uploadImport({ clientId: personId, timeZone: zoneName, file }, call) {
    if (!call.settings.hasExtensions) throw notFound();
    if (!(file instanceof StreamedFile)) throw new Error('The file was not streamed');
    const { accountId } = call.caller;
    const { size, digest: fingerprint } = file.stored;
    const browserZone = canonicalZone(zoneName);
    const fileName = cleanFileName(file.name);
    if (size === 0) throw invalid({ file: 'Файл пустой. Сохраните его заново.' });
    await checkQuota(call, accountId, size);
    return transact(call, async (transaction) => {
      const { db, now } = transaction;
      await lockDiary(db, personId);
      // In another zone the same file would give other moments, and be added again.
      const [same] = await db
        .select({ timeZone: imports.timeZone })
        .from(imports)
        .where(
          and(
            eq(imports.personId, personId),
            eq(imports.fingerprint, fingerprint),
            inArray(imports.status, ['storing', 'stored']),
          ),
        )
        .limit(1);
      const timeZone = same?.timeZone ?? browserZone;
      const unfinished = await db
        .select()
        .from(imports)
        .where(and(eq(imports.personId, personId), inArray(imports.status, ['reading', 'asking', 'ready', 'storing'])));
      const earlier = unfinished.find((each) => each.fingerprint === fingerprint && each.timeZone === timeZone);
      if (earlier) return toWireImport(earlier);
      if (unfinished.length >= MOST_UNFINISHED)
        throw conflict('Слишком много начатых импортов. Завершите или отмените один из них в истории загрузок.');

      const described = { accountId, name: fileName, mediaType: 'application/octet-stream' };
      const { id: fileId } = await keepStreamedFile({ ...call, db }, file, described);
      const row = onlyRow(
        await db
          .insert(imports)
          .values({ personId, fileId, fileName, fingerprint, timeZone, uploadedAt: now, status: 'reading' })
          .returning(),
      );
      await enqueue(transaction, previewImport, { importId: row.id });
      return toWireImport(row);
    }).catch(async (error: unknown) => {
      await forgetUnlessNamed(call, file);
      throw error;
    });
  },

  async diaryImports({ clientId }, { db }) {
    const rows = await db
      .select()
      .from(imports)
      .where(eq(imports.personId, clientId))
      .orderBy(desc(imports.id))
      .limit(LONGEST_HISTORY);
    return rows.map((row) => ({ ...toWireHeading(row), added: countAdded(row.metrics) }));
  },

  diaryImport: async ({ id }, { db }) =>
    toWireImport(found((await db.select().from(imports).where(eq(imports.id, id)))[0])),

  answerImport: (input, call) =>
    changeImport(call, input, async (transaction, { id, status, questions }) => {
      if (status !== 'asking' && status !== 'ready') return;
      const answers = Object.fromEntries(input.answers.map(({ question, option }) => [question, option]));
      const isOffered = ([question, option]: [string, string]) =>
        questions.some((each) => each.id === question && each.options.some(({ value }) => value === option));
      if (!Object.entries(answers).every(isOffered))
        throw invalid({ answers: 'Выберите один из предложенных ответов' });
      await transaction.db.update(imports).set({ status: 'reading', progress: 0, answers }).where(eq(imports.id, id));
      await enqueue(transaction, previewImport, { importId: id });
    }),

  storeImport: (input, call) =>
    changeImport(call, input, async (transaction, row) => {
      if (row.status === 'reading' || row.status === 'asking')
        throw conflict('Файл ещё не прочитан до конца, или остались вопросы без ответа.');
      if (row.status !== 'ready') return;
      if (row.otherOwner && !input.isOwnerConfirmed)
        throw conflict('Похоже, в файле данные другого человека. Подтвердите, что они подходят этому дневнику.');
      const metrics = row.metrics.filter(({ metric }) => input.metrics.includes(metric));
      if (metrics.length === 0) throw invalid({ metrics: 'Выберите хотя бы один из найденных показателей' });
      await transaction.db
        .update(imports)
        .set({ status: 'storing', progress: 0, metrics })
        .where(eq(imports.id, row.id));
      await enqueue(transaction, storeImport, { importId: row.id });
    }),

  undoImport: (input, call) =>
    changeImport(call, input, (transaction, { id }) => beginUndo(transaction, id, ['storing', 'stored'])),

  async discardImport({ id }, call) {
    const [row] = await call.db
      .delete(imports)
      .where(inStatus(id, 'reading', 'asking', 'ready', 'undone', 'failed'))
      .returning();
    if (!row) throw conflict('Измерения из этого файла уже добавлены в дневник. Сначала отмените импорт.');
    if (row.fileId !== null) await removeFiles(call, [row.fileId]);
    return {};
  },
} satisfies HttpHandlers;

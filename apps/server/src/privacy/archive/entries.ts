import { eq } from 'drizzle-orm';
import { unpackSamples } from '../../ecg/packed-samples.ts';
import { ecgRecordings } from '../../ecg/tables.ts';
import { readingsCsv } from '../../exports/csv/readings-csv.ts';
import { fhirBundle } from '../../exports/fhir/bundle.ts';
import { files } from '../../files/tables.ts';
import { logFault } from '../../log-fault.ts';
import { settingsOf } from '../../reminders/stored-settings.ts';
import type { Services } from '../../services.ts';
import { tasks } from '../../tasks/tables.ts';
import { readLog } from '../log/read-log.ts';
import { nameOf } from '../names.ts';
import { readOwner, type Owner } from '../register/owner.ts';
import { ownFiles, register } from '../register/register.ts';
import { chatText } from './chat-text.ts';
import { diaryTexts } from './diary-texts.ts';
import { paragraph } from './paragraph.ts';
import { readme } from './readme.ts';
import { safeName } from './safe-name.ts';
import { jsonArray, pagesOf } from './table-rows.ts';
import type { ArchiveEntry } from './zip.ts';

const LOG_PAGE = 500;
/** Without it an old Notepad takes UTF-8 for Windows-1251. */
const BYTE_ORDER_MARK = '\uFEFF';

const folderName = (person: Owner['family'][number]) => safeName(person.id, nameOf(person) ?? 'Без имени');

const textFile = (path: string, text: ArchiveEntry['content']): ArchiveEntry => ({
  path,
  async *content() {
    yield BYTE_ORDER_MARK;
    yield* text();
  },
});

const tableEntries = (owner: Owner): ArchiveEntry[] =>
  register.flatMap(({ table, exported }) =>
    exported
      ? {
          path: `Данные/${exported.title}.json`,
          content: () => jsonArray(pagesOf(owner.db, table, exported.rows(owner), exported.omit)),
        }
      : [],
  );

async function* logPages({ db, accountId }: Owner) {
  let before: number | undefined;
  do {
    const page = await readLog(db, accountId, LOG_PAGE, before);
    yield page.map((record) => ({ ...record, firstAt: new Date(record.firstAt), lastAt: new Date(record.lastAt) }));
    before = page[LOG_PAGE - 1]?.id;
  } while (before);
}

async function chatEntries({ db, accountId, family }: Owner, timeZone: string): Promise<ArchiveEntry[]> {
  const own = await db
    .select({ id: tasks.id, personId: tasks.personId })
    .from(tasks)
    .where(eq(tasks.accountId, accountId));
  return own.map(({ id, personId }) => {
    const about = nameOf(family.find((person) => person.id === personId) ?? null);
    return textFile(`Переписка/Обращение ${id}.txt`, () => chatText(db, id, about, timeZone));
  });
}

async function diaryEntries(
  { db, now }: Services,
  person: Owner['family'][number],
  timeZone: string,
): Promise<ArchiveEntry[]> {
  const folder = `Дневники/${folderName(person)}`;
  const { id: recordingId, personId, samples } = ecgRecordings;
  const recordings = await db.select({ id: recordingId }).from(ecgRecordings).where(eq(personId, person.id));
  return [
    ...Object.entries(diaryTexts).map(([title, read]) =>
      textFile(`${folder}/${title}.txt`, async function* () {
        const paragraphs = await read({ db, personId: person.id, timeZone });
        yield paragraph(`${title}: ${nameOf(person) ?? 'имя не указано'}`);
        yield paragraphs.join('') || 'Записей нет.\n';
      }),
    ),
    {
      path: `${folder}/Измерения.csv`,
      content: () => readingsCsv(db, { personId: person.id, timeZone, personName: nameOf(person) }),
    },
    { path: `${folder}/FHIR.json`, content: () => fhirBundle(db, { personId: person.id, timeZone, now: now() }) },
    ...recordings.map(({ id }) => ({
      path: `${folder}/ЭКГ/${id}.txt`,
      async *content() {
        const [row] = await db.select({ samples }).from(ecgRecordings).where(eq(recordingId, id));
        if (row) yield `${(await unpackSamples(row.samples)).join('\n')}\n`;
      },
    })),
  ];
}

async function fileEntries({ db, fileStore }: Services, owner: Owner): Promise<ArchiveEntry[]> {
  const stored = await db.select().from(files).where(ownFiles(owner)).orderBy(files.id);
  const unread: string[] = [];
  const entries = stored.map(({ id, name, key }): ArchiveEntry => {
    const path = `Файлы/${safeName(id, name)}`;
    return {
      path,
      isPacked: true,
      async *content() {
        // One file that was deleted meanwhile, or lost, must not cost the patient all the others.
        yield* await fileStore.read(key).catch((error: unknown) => {
          logFault('archive', error);
          unread.push(path);
          return [];
        });
      },
    };
  });
  const outcome = () =>
    unread.length === 0
      ? `Файлов в архиве: ${stored.length}. Все прочитаны.\n`
      : `Эти файлы прочитать не удалось, в архиве они пустые. Скачайте архив ещё раз или напишите в поддержку.\n${unread.join('\n')}\n`;
  return [...entries, textFile('Проверка файлов.txt', () => [outcome()])];
}

/** Only the list is held in memory. Each entry's content is read while the zip is sent. */
export async function archiveEntries(services: Services, accountId: number): Promise<ArchiveEntry[]> {
  const owner = await readOwner(services.db, accountId);
  const { timeZone } = await settingsOf(services.db, accountId);
  return [
    textFile('Прочтите.txt', () => [readme(services.now(), timeZone, owner.family.map(folderName))]),
    ...tableEntries(owner),
    { path: 'Данные/Кто открывал данные.json', content: () => jsonArray(logPages(owner)) },
    ...(await chatEntries(owner, timeZone)),
    ...(await Promise.all(owner.family.map((person) => diaryEntries(services, person, timeZone)))).flat(),
    ...(await fileEntries(services, owner)),
  ];
}

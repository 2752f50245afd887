import {
  addDays,
  CARD_FIELDS,
  contactRelationName,
  courseDates,
  dateInZone,
  describeFindings,
  formatCardValue,
  formatDate,
  formatDateTime,
  formatPeriod,
  formatPortion,
  formatStudyAuthor,
  labReportTitles,
  moduleTitles,
  needsAttention,
  rejectionWording,
  STUDY_DISCLAIMER,
  STUDY_MODULES,
  STUDY_NOT_READY,
  toVerdictDraft,
  xrayVerdictOf,
  type Course,
  type LabRow,
  type Regimen,
} from '@medcabinet/domain';
import { eq } from 'drizzle-orm';
import { analyses } from '../../analyses/tables.ts';
import type { Database } from '../../database/database.ts';
import { labReports, type StoredTest } from '../../decryption/tables.ts';
import { currentCard } from '../../medical-card/versions.ts';
import { coursesOf } from '../../medicines/courses.ts';
import { studies, type StoredStudy } from '../../studies/tables.ts';
import { paragraph } from './paragraph.ts';

interface Diary {
  db: Database;
  personId: number;
  timeZone: string;
}

const fileLine = (id: number | null) => id !== null && `Файл № ${id} в папке «Файлы»`;

async function cardText({ db, personId }: Diary) {
  const { card } = await currentCard(db, personId);
  const answered = CARD_FIELDS.filter(({ name }) => formatCardValue(card, name));
  return [
    ...answered.map(({ name, label }) => paragraph(`${label}: ${formatCardValue(card, name)}`)),
    ...card.contacts.map((contact) =>
      paragraph(`Контакт: ${[contact.name, contactRelationName(contact), contact.phone].filter(Boolean).join(', ')}`),
    ),
  ];
}

const regimenLine = (regimen: Regimen) => `${formatPortion(regimen)} в ${regimen.times.join(', ')}`;

function courseParagraph(course: Course): string {
  const changed = course.earlier.at(-1);
  return paragraph(
    course.name,
    `Курс: ${formatPeriod(courseDates(course))}${course.stop ? ', завершён досрочно' : ''}`,
    ...course.earlier.map((stage) => `По ${formatDate(stage.until)}: ${regimenLine(stage)}`),
    `${changed ? `С ${formatDate(addDays(changed.until, 1))}` : 'Приём'}: ${regimenLine(course)}`,
    `Отмечено приёмов: ${course.taken.length}`,
  );
}

const medicinesText = async ({ db, personId }: Diary) => (await coursesOf(db, personId)).map(courseParagraph);

const rowLine = ({ name, value, unit, range }: LabRow) =>
  `  ${name}: ${value} ${unit}`.trimEnd() + (range && ` (норма: ${range})`);

const testLines = ({ type, date, measures }: StoredTest) => [
  `${labReportTitles[type]}, ${date ? formatDate(date) : 'дата не указана'}`,
  ...measures.map(
    (measure) =>
      rowLine({ ...measure.printed, name: measure.printed.name || measure.title }) +
      (needsAttention(measure) ? ' — отклонение' : ''),
  ),
];

async function labsText({ db, personId, timeZone }: Diary) {
  const reports = await db.select().from(labReports).where(eq(labReports.personId, personId)).orderBy(labReports.id);
  const forms = await db.select().from(analyses).where(eq(analyses.personId, personId)).orderBy(analyses.id);
  const added = (name: string, at: number) => `${name}. Добавлено ${formatDate(dateInZone(at, timeZone))}`;
  return [
    ...reports.map(({ customName, fileName, createdAt, fileId, cause, tests, otherRows }) =>
      paragraph(
        added(customName || fileName || 'Введено вручную', createdAt),
        fileLine(fileId),
        cause,
        ...tests.flatMap(testLines),
        otherRows.length > 0 && 'Другие строки бланка, без оценки',
        ...otherRows.map(rowLine),
      ),
    ),
    ...forms.map(({ customName, fileName, uploadedAt, fileId }) =>
      paragraph(added(customName || fileName, uploadedAt), fileLine(fileId)),
    ),
  ];
}

function verdictLines({ kind, verdict }: StoredStudy) {
  if (!verdict) return [STUDY_NOT_READY];
  const comment = [verdict.comment?.title, verdict.comment?.text];
  if (verdict.status === 'rejected')
    return [`Не оценено: ${rejectionWording[verdict.reason].label.toLowerCase()}`, ...comment];
  const draft = toVerdictDraft(verdict);
  return [
    kind === 'xray' && xrayVerdictOf(draft),
    ...(draft.deviations ?? []).map(({ name, isPresent }) => `  ${name}: ${isPresent ? 'есть' : 'нет'}`),
    ...describeFindings(kind, draft).map(({ label, value }) => `${label}: ${value}`),
    ...comment,
  ];
}

async function studiesText({ db, personId, timeZone }: Diary) {
  const own = await db.select().from(studies).where(eq(studies.personId, personId)).orderBy(studies.uploadedAt);
  return own.map((study) =>
    paragraph(
      `${moduleTitles[STUDY_MODULES[study.kind]]}, ${formatDateTime(study.uploadedAt, timeZone)}`,
      fileLine(study.fileId),
      ...verdictLines(study),
      study.author && `Кто ответил: ${formatStudyAuthor(study.author)}`,
      study.verdict?.status === 'done' && STUDY_DISCLAIMER,
    ),
  );
}

/** What a patient can read without a program, by file name. Each gives its paragraphs. */
export const diaryTexts = {
  Медкарта: cardText,
  Лекарства: medicinesText,
  Анализы: labsText,
  'Снимки и записи': studiesText,
};

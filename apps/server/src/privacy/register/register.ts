import { and, eq, inArray, isNull, or } from 'drizzle-orm';
import { counterKeysOf } from '../../auth/attempt-limits.ts';
import { places } from '../../addresses/tables.ts';
import { analyses } from '../../analyses/tables.ts';
import { assistantAnswers, assistantRegions } from '../../assistant/tables.ts';
import { accounts, attemptCounters, codes, sessions } from '../../auth/tables.ts';
import { avatars } from '../../avatar/tables.ts';
import { clinicServices, directoryEntries, shifts } from '../../booking/tables.ts';
import { cardClients, cardMembers, cards } from '../../cards/tables.ts';
import { messages } from '../../chat/tables.ts';
import { loadedSections } from '../../content/tables.ts';
import { labReports } from '../../decryption/tables.ts';
import { demoOutbox, demoSeed } from '../../demo/tables.ts';
import { areas, staff, staffAreas } from '../../desk/tables.ts';
import { diaryWrites } from '../../diary/tables.ts';
import { dietCategories, diets } from '../../diets/tables.ts';
import { ecgRecordings } from '../../ecg/tables.ts';
import { files, uploads } from '../../files/tables.ts';
import { medicineProducts } from '../../handbook/tables.ts';
import { correctedReadings, imports, sharedReadings } from '../../imports/tables.ts';
import { jobs } from '../../jobs/tables.ts';
import { signingKeys } from '../../keys/tables.ts';
import { legalLetters } from '../../legal/tables.ts';
import { medicalCardVersions } from '../../medical-card/tables.ts';
import { medicineCourses, medicineTakes } from '../../medicines/tables.ts';
import { questionnaireCategories, questionnaires } from '../../nostradamus/tables.ts';
import { grants } from '../../observers/tables.ts';
import { bills, creditEntries } from '../../paid-booking/tables.ts';
import { demoCheckouts, orderKeys, payments } from '../../payments/tables.ts';
import { popups } from '../../popups/tables.ts';
import { persons } from '../../profile/tables.ts';
import { consents } from '../../registration/tables.ts';
import { notices, reminderSettings } from '../../reminders/tables.ts';
import { absences } from '../../schedule/tables.ts';
import { secondFactors, signInChallenges } from '../../second-factor/tables.ts';
import { restoreTokens, signInLinks } from '../../single-use-tokens/tables.ts';
import { favouriteSpecialists, staffTopics, topics } from '../../specialists/tables.ts';
import { studies } from '../../studies/tables.ts';
import { hiddenModules } from '../../summary/tables.ts';
import { completedSurveys, surveys } from '../../surveys/tables.ts';
import { promotions, promotionTariffs, promotionUses, tariffs, tariffServices } from '../../tariffs/tables.ts';
import { tasks } from '../../tasks/tables.ts';
import { thesaurusCategories, thesaurusQuestions } from '../../thesaurus/tables.ts';
import { readings, trackerTargets } from '../../trackers/tables.ts';
import { videoCalls } from '../../video/tables.ts';
import { menstruations, womensCalendars } from '../../womens-calendar/tables.ts';
import { accessRecords, doomedFiles, keptPayments } from '../tables.ts';
import { isErasedCard, isErasedMember, isOwnMember } from './card-rows.ts';
import { erased, kept, notPersonal, ofAccount, ofPersons, ofTasks, type Entry, type Rows } from './entry.ts';

export const ownFiles: Rows = ({ accountId, attachedFileIds }) =>
  or(eq(files.accountId, accountId), inArray(files.id, attachedFileIds));

const ownGrants: Rows = ({ accountId, personIds }) =>
  or(inArray(grants.personId, personIds), eq(grants.observerId, accountId));

const diary = [
  erased(
    sharedReadings,
    ({ db, personIds }) =>
      inArray(
        sharedReadings.importId,
        db.select({ id: imports.id }).from(imports).where(inArray(imports.personId, personIds)),
      ),
    false,
  ),
  ofPersons(correctedReadings, 'Измерения до исправления'),
  ofPersons(imports, { title: 'Импорт', omit: [imports.fingerprint] }),
  ofPersons(readings, 'Измерения'),
  ofPersons(trackerTargets, 'Цели'),
  ofPersons(popups, 'Предупреждения об опасных значениях'),
  ofPersons(medicalCardVersions, 'Медицинская карта, все версии'),
  erased(
    medicineTakes,
    ({ db, personIds }) =>
      inArray(
        medicineTakes.courseId,
        db.select({ id: medicineCourses.id }).from(medicineCourses).where(inArray(medicineCourses.personId, personIds)),
      ),
    'Приёмы лекарств',
  ),
  ofPersons(medicineCourses, 'Курсы лекарств'),
  ofPersons(ecgRecordings, { title: 'ЭКГ', omit: [ecgRecordings.samples, ecgRecordings.fingerprint] }),
  ofPersons(analyses, { title: 'Бланки анализов', omit: [analyses.fingerprint] }),
  ofPersons(labReports, { title: 'Результаты анализов', omit: [labReports.fingerprint] }),
  ofPersons(studies, { title: 'Рентген, родинки, кашель', omit: [studies.fingerprint] }),
  ofPersons(completedSurveys, 'Опросы'),
  ofPersons(womensCalendars, 'Женский календарь'),
  ofPersons(menstruations, 'Менструации'),
  ofPersons(hiddenModules, 'Скрытые разделы дневника'),
  ofPersons(diaryWrites, false),
  // The archive has the log with its readers' names instead.
  ofPersons(accessRecords, false),
  erased(
    grants,
    (owner) => or(ownGrants(owner), and(isNull(grants.observerId), inArray(grants.phone, owner.contacts))),
    { title: 'Доступ к дневникам', omit: [grants.code], rows: ownGrants },
  ),
];

const money = [
  ofAccount(creditEntries, 'Баланс'),
  ofAccount(orderKeys, false),
  erased(
    demoCheckouts,
    ({ db, accountId }) =>
      inArray(
        demoCheckouts.id,
        db.select({ id: payments.providerPaymentId }).from(payments).where(eq(payments.accountId, accountId)),
      ),
    false,
  ),
  ofAccount(payments, { title: 'Платежи', omit: [payments.key, payments.checkoutUrl, payments.checkedAt] }),
  kept(keptPayments),
  kept(promotionUses, { title: 'Скидки', rows: ({ accountId }) => eq(promotionUses.accountId, accountId) }),
];

const consultations = [
  erased(
    uploads,
    (owner) => inArray(uploads.fileId, owner.db.select({ id: files.id }).from(files).where(ownFiles(owner))),
    'Вложения',
  ),
  ofTasks(messages, { title: 'Сообщения', omit: [messages.code] }),
  ofTasks(videoCalls, {
    title: 'Звонки',
    omit: [videoCalls.patientSeat, videoCalls.staffSeat, videoCalls.patientSignal, videoCalls.staffSignal],
  }),
  ofTasks(bills, 'Платные консультации'),
  ofAccount(tasks, { title: 'Консультации и обращения', omit: [tasks.idempotencyKey] }),
  ofAccount(favouriteSpecialists, 'Избранные специалисты'),
];

const serviceCards = [
  ofAccount(cardClients, 'Участие в картах'),
  erased(cardMembers, isErasedMember, { title: 'Участники карт', rows: isOwnMember }),
  erased(cards, isErasedCard, {
    title: 'Карты обслуживания',
    omit: [cards.activationCode],
    rows: ({ cardIds }) => inArray(cards.id, cardIds),
  }),
];

const account = [
  ofAccount(avatars, 'Фото профиля'),
  erased(files, ownFiles, { title: 'Файлы', omit: [files.key] }),
  ofAccount(consents, 'Согласия'),
  ofAccount(reminderSettings, 'Настройки уведомлений'),
  ofAccount(notices, { title: 'Уведомления', omit: [notices.key, notices.batch] }),
  ofAccount(legalLetters, false),
  ofAccount(restoreTokens, false),
  erased(
    signInLinks,
    ({ db, accountId }) =>
      inArray(
        signInLinks.sessionHash,
        db.select({ hash: sessions.tokenHash }).from(sessions).where(eq(sessions.accountId, accountId)),
      ),
    false,
  ),
  ofAccount(sessions, { title: 'Устройства', omit: [sessions.tokenHash] }),
  erased(
    codes,
    ({ accountId, contacts }) => or(eq(codes.accountId, accountId), inArray(codes.recipient, contacts)),
    false,
  ),
  erased(
    attemptCounters,
    ({ accountId, contacts }) => inArray(attemptCounters.key, [String(accountId), ...contacts].flatMap(counterKeysOf)),
    false,
  ),
  erased(demoOutbox, ({ contacts }) => inArray(demoOutbox.recipient, contacts), false),
  ofAccount(persons, 'Профиль и семья'),
  erased(accounts, ({ accountId }) => eq(accounts.id, accountId), { title: 'Аккаунт', omit: [accounts.passwordHash] }),
];

/** The archive names what the account's rows refer to by id. */
const referredTo = [
  notPersonal(staff, {
    title: 'Специалисты',
    omit: [staff.isActive],
    rows: ({ db, taskIds }) =>
      or(
        inArray(staff.id, db.select({ id: tasks.specialistId }).from(tasks).where(inArray(tasks.id, taskIds))),
        inArray(staff.id, db.select({ id: messages.authorId }).from(messages).where(inArray(messages.taskId, taskIds))),
      ),
  }),
  notPersonal(clinicServices, {
    title: 'Услуги',
    omit: [clinicServices.steps],
    rows: ({ db, taskIds }) =>
      inArray(clinicServices.id, db.select({ id: tasks.serviceId }).from(tasks).where(inArray(tasks.id, taskIds))),
  }),
  notPersonal(tariffs, {
    title: 'Тарифы',
    rows: ({ db, cardIds }) =>
      inArray(tariffs.id, db.select({ id: cards.tariffId }).from(cards).where(inArray(cards.id, cardIds))),
  }),
];

const clinic = [
  secondFactors,
  signInChallenges,
  areas,
  staffAreas,
  staffTopics,
  topics,
  shifts,
  absences,
  directoryEntries,
];
const catalogue = [tariffServices, promotions, promotionTariffs, places, medicineProducts, surveys, loadedSections];
const legalContent = [assistantRegions, assistantAnswers, thesaurusCategories, thesaurusQuestions];
const otherContent = [questionnaireCategories, questionnaires, dietCategories, diets];
/** These hold ids and random keys alone. A job whose subject is gone ends without doing anything. */
const machinery = [jobs, doomedFiles, signingKeys, demoSeed];

/** Every table, in the order of erasing: one that refers to another stands before it. A test holds it to the schema. */
export const register: Entry[] = [
  ...diary,
  ...money,
  ...consultations,
  ...serviceCards,
  ...account,
  ...referredTo,
  ...[...clinic, ...catalogue, ...legalContent, ...otherContent, ...machinery].map((table) => notPersonal(table)),
];

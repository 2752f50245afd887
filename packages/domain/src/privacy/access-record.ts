import { moduleTitles } from '../diary/modules.ts';
import type { Instant } from '../time/zones.ts';

export const readerRoleTitles = {
  specialist: 'Специалист',
  admin: 'Администратор',
  observer: 'Наблюдатель',
  cardOwner: 'Владелец карты',
  cardMember: 'Участник карты',
  analyser: 'Внешняя программа анализа',
} as const;

export type ReaderRole = keyof typeof readerRoleTitles;

export const READER_ROLES = /* @__PURE__ */ Object.keys(readerRoleTitles) as [ReaderRole, ...ReaderRole[]];

const subjectTitles = /* @__PURE__ */ Object.assign(
  {
    task: 'Обращение',
    taskList: 'Имя и тема обращения в общем списке',
    chat: 'Переписка',
    call: 'Звонок',
    feedback: 'Отзыв',
    sharedDiary: 'Медкарта, лекарства и измерения',
    diary: 'Сводка дневника',
    study: 'Снимок или запись кашля, без имени',
    studyList: 'Исследование в общем списке, без имени',
    file: 'Файл',
    card: 'Общая карта обслуживания',
    cardList: 'Карта обслуживания и контакты владельца',
  } as const,
  moduleTitles,
);

export type AccessSubject = keyof typeof subjectTitles;

export const ACCESS_SUBJECTS = /* @__PURE__ */ Object.keys(subjectTitles) as [AccessSubject, ...AccessSubject[]];

/** One reader's looks at one thing during one day. */
export interface AccessRecord {
  id: number;
  /** Absent for a program, for another holder of a card, and for a reader who has deleted their account. */
  readerName?: string;
  role?: ReaderRole;
  subject?: AccessSubject;
  taskId?: number;
  personName: string;
  firstAt: Instant;
  lastAt: Instant;
}

export function accessSubjectTitle({ subject, taskId }: Pick<AccessRecord, 'subject' | 'taskId'>): string {
  const title = subject ? subjectTitles[subject] : 'Другие данные';
  if (taskId === undefined) return title;
  return subject === 'task' ? `${title} №\u00a0${taskId}` : `${title}, обращение №\u00a0${taskId}`;
}

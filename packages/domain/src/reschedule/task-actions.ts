import { isTaskClosed, isTaskUnfinished, type Task, type TaskKind, type TaskStatus } from '../tasks/task.ts';

type TaskState = Pick<Task, 'kind' | 'status'>;

/** The statuses between which staff move an open task. */
export const OPEN_STATUSES = ['new', 'inProcess', 'info'] as const;

export type OpenStatus = (typeof OPEN_STATUSES)[number];

const takesChanges = (status: TaskStatus) => status === 'new' || status === 'inProcess';

/** The server may still refuse a consultation, since it knows whether the doctor has answered. */
export function offersCancel({ kind, status }: TaskState): boolean {
  return kind === 'consultation' ? takesChanges(status) || isTaskUnfinished(status) : !isTaskClosed(status);
}

/** The flag alone shows the button: the server decides when asked. A lawyer has no medical area, so none is required. */
export function offersReschedule({ kind, status, canReschedule }: TaskState & Pick<Task, 'canReschedule'>): boolean {
  return kind === 'consultation' && takesChanges(status) && canReschedule;
}

export const changeRefusals = {
  answered: 'Специалист уже направил Вам ответ в чате. Для отмены консультации обратитесь в клиентскую службу',
  talked: 'Вы уже говорили с врачом. Для отмены консультации обратитесь в клиентскую службу',
  awaitsInfo: 'Врач ждёт вашего ответа в чате. До этого консультацию нельзя перенести или отменить в кабинете.',
  unknownStatus: 'Пока статус уточняется, консультацию нельзя перенести или отменить в кабинете.',
  fixedTime: 'Эту консультацию нельзя перенести в кабинете.',
} as const;

/** Why an open consultation lacks one of its two buttons. */
export function missingActionsNote(task: TaskState & Pick<Task, 'canReschedule'>): string | undefined {
  if (task.kind !== 'consultation' || isTaskClosed(task.status) || offersReschedule(task)) return undefined;
  if (isTaskUnfinished(task.status)) return undefined;
  if (task.status === 'info') return changeRefusals.awaitsInfo;
  return task.status === 'unknown' ? changeRefusals.unknownStatus : changeRefusals.fixedTime;
}

/** Each kind's name has its own gender and cases. */
export const taskEndings = {
  consultation: {
    cancel: 'Отменить консультацию',
    cancelled: 'Консультация отменена',
    close: 'Завершить консультацию',
    closed: 'Консультация завершена',
    conclusion: 'Заключение',
  },
  question: {
    cancel: 'Отменить вопрос',
    cancelled: 'Вопрос отменён',
    close: 'Закрыть вопрос',
    closed: 'Вопрос закрыт',
    conclusion: 'Итоговый ответ',
  },
  support: {
    cancel: 'Отменить обращение',
    cancelled: 'Обращение отменено',
    close: 'Закрыть обращение',
    closed: 'Обращение закрыто',
    conclusion: 'Итоговый ответ',
  },
} as const satisfies Record<TaskKind, Record<string, string>>;

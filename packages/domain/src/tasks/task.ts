import type { Kopecks } from '../booking/payment.ts';
import type { AttachedFile } from '../files/index.ts';
import type { PersonName } from '../people/names.ts';
import type { Specialist } from '../people/specialist.ts';
import { formatAppointment, formatDate, formatDateTime } from '../time/date-wording.ts';
import { dateInZone, type Instant } from '../time/zones.ts';

export type TaskStatus = 'unpaid' | 'slotLost' | 'new' | 'inProcess' | 'info' | 'cancelled' | 'ended' | 'unknown';

export const TASK_KINDS = ['consultation', 'question', 'support'] as const;

export type TaskKind = (typeof TASK_KINDS)[number];

export type AnswerType = 'app' | 'phone';

/** A consultation, a question about the services or an appeal to support. Its chat has the same id. */
export interface Task {
  id: number;
  kind: TaskKind;
  status: TaskStatus;
  serviceId?: number;
  serviceName: string;
  description: string;
  createdAt: Instant;
  /** The files of the request, not of its chat. A row of a list may lack them. */
  files?: AttachedFile[];
  unreadCount: number;
  isFavourite: boolean;
  /** Whether to offer a new time. The back end decides again when asked. */
  canReschedule: boolean;
  medicalAreaId?: number;
  /** The card as this account holds it. */
  cardId?: number;
  card?: { number: string; tariffName: string };
  /** The task that this one follows up. */
  relatedTaskId?: number;
  answerType?: AnswerType;
  /** The number to call, when the answer comes by phone. */
  callPhone?: string;
  /** When the patient asked to be answered. */
  callAt?: Instant;
  /** Only a consultation that is bought has these two. One that was paid for stays so after it is cancelled. */
  price?: Kopecks;
  isPaid?: boolean;
  /** From 1 to 5. */
  rating?: number;
  thanks?: string;
  claim?: string;
  /** The time, the doctor and the other answers of the booking form come only from a back end that supplies them. */
  startsAt?: Instant;
  specialist?: Specialist;
  answers: { label: string; value: string }[];
  /** The member of the family whose consultation it is. Absent for the holder's own, and where it is not recorded. */
  relative?: PersonName & { id: number };
}

export const taskKindNames = {
  consultation: 'Консультация',
  question: 'Вопрос',
  support: 'Обращение',
} as const satisfies Record<TaskKind, string>;

export const answerTypeNames = {
  app: 'Ответ в приложении',
  phone: 'Ответ по телефону',
} as const satisfies Record<AnswerType, string>;

export const taskStatusLooks = {
  unpaid: { label: 'Ожидает оплаты', tone: 'warning' },
  slotLost: { label: 'Нужно новое время', tone: 'warning' },
  new: { label: 'Новая', tone: 'accent' },
  inProcess: { label: 'В работе', tone: 'progress' },
  info: { label: 'Нужны сведения', tone: 'progress' },
  cancelled: { label: 'Отменена', tone: 'danger' },
  ended: { label: 'Завершена', tone: 'good' },
  unknown: { label: 'Статус уточняется', tone: 'neutral' },
} as const satisfies Record<TaskStatus, { label: string; tone: string }>;

const AGREED_LABELS: Record<TaskKind, Partial<Record<TaskStatus, string>>> = {
  consultation: {},
  question: { new: 'Новый', cancelled: 'Отменён', ended: 'Завершён' },
  support: { new: 'Новое', cancelled: 'Отменено', ended: 'Завершено' },
};

/** The label agrees in gender with the kind's name. */
export function taskStatusLook({ kind, status }: Pick<Task, 'kind' | 'status'>) {
  const { label, tone } = taskStatusLooks[status];
  return { label: AGREED_LABELS[kind][status] ?? label, tone };
}

/** An unknown status is open: a patient must never be told that a live consultation is over. */
export function isTaskClosed(status: TaskStatus): boolean {
  return status === 'ended' || status === 'cancelled';
}

/** A bought consultation that is not booked yet: it waits for money or, after a late payment, for another time. */
export function isTaskUnfinished(status: TaskStatus): status is 'unpaid' | 'slotLost' {
  return status === 'unpaid' || status === 'slotLost';
}

/** The one date that a list shows: the appointment while the task is open, and afterwards just its day. */
export function formatTaskTime({ kind, status, startsAt, createdAt }: Task, timeZone: string): string {
  if (kind !== 'consultation') return formatDateTime(createdAt, timeZone);
  if (startsAt === undefined) return `Создана ${formatDate(dateInZone(createdAt, timeZone))}`;
  return isTaskClosed(status) ? formatDate(dateInZone(startsAt, timeZone)) : formatAppointment(startsAt, timeZone);
}

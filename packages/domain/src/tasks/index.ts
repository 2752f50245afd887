export { isPositiveRating } from './feedback.ts';
export { nextAppointment } from './next-appointment.ts';
export {
  answerTypeNames,
  formatTaskTime,
  isTaskClosed,
  isTaskUnfinished,
  TASK_KINDS,
  taskKindNames,
  taskStatusLook,
  taskStatusLooks,
  type AnswerType,
  type Task,
  type TaskKind,
  type TaskStatus,
} from './task.ts';

export {
  answerTypeNames,
  formatTaskTime,
  isTaskClosed,
  TASK_KINDS,
  taskKindNames,
  taskStatusLooks,
  type AnswerType,
  type Task,
  type TaskKind,
  type TaskStatus,
} from './task.ts';

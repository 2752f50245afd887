export { formatTaskTime, isTaskClosed, taskStatusLooks, type Task, type TaskStatus } from './task.ts';

export { loadAppointments, loadTask, loadTasks, loadUnreadTasks, setTaskFavourite } from './calls.ts';
export { defaultListQuery, formatListQuery, parseListQuery, type ListQuery } from './list-query.ts';
export type { List } from './load-list.ts';

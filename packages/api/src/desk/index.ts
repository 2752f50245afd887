export {
  closeDeskTask,
  createDeskClient,
  loadDeskMember,
  loadDeskTask,
  loadDeskTasks,
  type DeskTask,
} from './calls.ts';

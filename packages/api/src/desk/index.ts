export {
  cancelDeskTask,
  closeDeskTask,
  createDeskClient,
  loadDeskMember,
  loadDeskTask,
  loadDeskTasks,
  sendDeskPrompt,
  setDeskTaskStatus,
  type CancelCause,
  type DeskTask,
} from './calls.ts';

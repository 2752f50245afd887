export {
  changeRefusals,
  missingActionsNote,
  offersCancel,
  offersReschedule,
  OPEN_STATUSES,
  taskEndings,
  type OpenStatus,
} from './task-actions.ts';

export {
  changeRefusals,
  missingActionsNote,
  offersCancel,
  offersReschedule,
  OPEN_STATUSES,
  takesChanges,
  taskEndings,
  type OpenStatus,
} from './task-actions.ts';

export {
  AREA_KINDS,
  areaProblems,
  staffLimits,
  staffProblems,
  type AreaDraft,
  type AreaKind,
  type StaffDraft,
} from './staff-drafts.ts';

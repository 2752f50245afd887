export {
  changeStaffPassword,
  loadAreas,
  loadStaff,
  saveArea,
  saveStaff,
  type Area,
  type StaffMember,
} from './calls.ts';

export {
  addFamilyMember,
  deleteFamilyMember,
  loadFamily,
  loadFamilyMember,
  loadRelations,
  saveFamilyMember,
} from './calls.ts';

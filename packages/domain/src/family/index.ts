export {
  asRelative,
  isSamePerson,
  type FamilyMember,
  type FamilyMemberDetails,
  type Relation,
} from './family-member.ts';
export { answersKnownOf } from '../booking/patient.ts';

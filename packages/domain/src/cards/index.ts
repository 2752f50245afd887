export {
  ACTIVATION_CODE_LENGTH,
  activationCodeProblem,
  cardNumberProblem,
  isCardNumberShort,
  MAX_CARDS_IN_BATCH,
  parseCardNumber,
} from './activation.ts';
export {
  cardBalance,
  cardValidity,
  cardValidityTones,
  defaultCard,
  formatCardBalance,
  formatCardNumber,
  isCardUsable,
  isCardUsedUp,
  runningCard,
  serviceObstacle,
  type CardId,
  type CardValidity,
  type Service,
  type ServiceCard,
} from './card.ts';
export { isMinor, memberObstacle, type CardMember, type CardWithMembers, type NewMember } from './members.ts';

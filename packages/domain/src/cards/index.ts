export {
  cardValidity,
  defaultCard,
  formatCardBalance,
  formatCardNumber,
  isCardUsable,
  type CardId,
  type CardValidity,
  type Service,
  type ServiceCard,
} from './card.ts';

import { cardValidity, cardValidityTones, type ServiceCard } from '@medcabinet/domain';
import { StatusChip, useNow, useTimeZone } from '@medcabinet/ui';

export function CardValidityChip({ card, among }: { card: ServiceCard; among?: ServiceCard[] }) {
  const { state, text } = cardValidity(card, useNow(), useTimeZone(), among);
  return <StatusChip tone={cardValidityTones[state]}>{text}</StatusChip>;
}

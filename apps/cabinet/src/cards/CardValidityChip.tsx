import { cardValidity, type CardValidity, type ServiceCard } from '@medcabinet/domain';
import { StatusChip, useNow, useTimeZone, type Tone } from '@medcabinet/ui';

const TONES: Record<CardValidity['state'], Tone> = {
  valid: 'good',
  expiring: 'warning',
  expired: 'neutral',
  blocked: 'danger',
  unknown: 'neutral',
};

export function CardValidityChip({ card }: { card: ServiceCard }) {
  const { state, text } = cardValidity(card, useNow(), useTimeZone());
  return <StatusChip tone={TONES[state]}>{text}</StatusChip>;
}

import { cardBalance, isCardUsable, type CardWithMembers } from '@medcabinet/domain';
import { CardFace, useNow } from '@medcabinet/ui';
import { CardValidityChip } from './CardValidityChip.tsx';

interface HeldCardFaceProps {
  card: CardWithMembers;
  /** The patient's other cards, one of which may renew this one. */
  among?: CardWithMembers[];
  headingLevel?: 2 | 3;
}

export function HeldCardFace({ card, among, headingLevel }: HeldCardFaceProps) {
  const isUsable = isCardUsable(card, useNow());
  return (
    <CardFace
      tariffName={card.tariffName}
      logoSrc={card.logoUrl}
      number={card.number}
      status={<CardValidityChip card={card} among={among} />}
      balance={isUsable ? cardBalance(card) : undefined}
      isSingleUse={card.isSingleUse}
      isInactive={!isUsable}
      headingLevel={headingLevel}
    />
  );
}

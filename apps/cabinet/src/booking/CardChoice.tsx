import { formatCardBalance, formatCardNumber, isCardUsable, NBSP, type ServiceCard } from '@medcabinet/domain';
import { Button, ChoiceCards, Dialog, Emblem, IconCard, Inline, Stack, useNow } from '@medcabinet/ui';
import { useState } from 'react';
import { CardValidityChip } from '../cards/CardValidityChip.tsx';

interface CardChoiceProps {
  cards: ServiceCard[];
  value: ServiceCard;
  onChange: (card: ServiceCard) => void;
}

const cardOption = (card: ServiceCard) => ({
  value: String(card.id),
  title: card.tariffName,
  description: [`№${NBSP}${formatCardNumber(card.number)}`, formatCardBalance(card)?.toLowerCase()]
    .filter(Boolean)
    .join(', '),
  leading: card.logoUrl && <Emblem src={card.logoUrl} icon={IconCard} />,
  trailing: <CardValidityChip card={card} />,
});

/** The usable cards in a row. The dialog lists them all, and so shows why one is not in the row. */
export function CardChoice({ cards, value, onChange }: CardChoiceProps) {
  const now = useNow();
  // The row begins with the card that it opened with or that the dialog gave, so that one is never out of sight.
  const [firstId, setFirstId] = useState(value.id);
  const [marked, setMarked] = useState<ServiceCard>();
  const withId = (id: string) => cards.find((card) => String(card.id) === id) ?? value;
  const inRow = cards
    .filter((card) => card.id === value.id || isCardUsable(card, now))
    .sort((a, b) => Number(b.id === firstId) - Number(a.id === firstId));

  function confirm() {
    if (marked && marked.id !== value.id) onChange(marked);
    if (marked) setFirstId(marked.id);
    setMarked(undefined);
  }

  return (
    <Stack gap={2}>
      <ChoiceCards
        key={firstId}
        label="Карта"
        layout="carousel"
        options={inRow.map(cardOption)}
        value={String(value.id)}
        onChange={(id) => onChange(withId(id))}
      />
      {cards.length > 1 && (
        <Inline>
          <Button variant="quiet" size="compact" icon={IconCard} onPress={() => setMarked(value)}>
            Выбрать карту
          </Button>
        </Inline>
      )}
      <Dialog
        isOpen={marked !== undefined}
        onClose={() => setMarked(undefined)}
        title="Выбрать карту"
        actions={<Button onPress={confirm}>Выбрать</Button>}
      >
        <ChoiceCards
          label="Ваши карты"
          options={cards.map((card) => ({ ...cardOption(card), isDisabled: !isCardUsable(card, now) }))}
          value={String((marked ?? value).id)}
          onChange={(id) => setMarked(withId(id))}
        />
      </Dialog>
    </Stack>
  );
}

import { isCardUsable, memberObstacle, type CardWithMembers } from '@medcabinet/domain';
import {
  Button,
  ButtonLink,
  CardPanel,
  EmptyState,
  IconAdd,
  IconBook,
  IconTariff,
  Page,
  Skeleton,
  SkeletonGroup,
  Stack,
  useNow,
} from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useLocation, useNavigate } from 'react-router-dom';
import { useClient } from '../app/client-context.ts';
import { paths } from '../app/paths.ts';
import { useBackClosesDialog } from '../shell/back-closes-dialog.ts';
import { Loaded } from '../shell/Loaded.tsx';
import { AddCardDialog } from './AddCardDialog.tsx';
import { HeldCardFace } from './HeldCardFace.tsx';
import { MembersOfCard } from './MembersOfCard.tsx';
import { cardsQuery } from './queries.ts';
import { ServicesOfCard } from './ServicesOfCard.tsx';
import { UsedUpNotice } from './UsedUpNotice.tsx';

function CardList({ cards }: { cards: CardWithMembers[] }) {
  const now = useNow();
  const usable = cards.filter((card) => isCardUsable(card, now));
  const hasMembersBlock = (card: CardWithMembers) =>
    !memberObstacle(card, now) || card.members.some(({ isOwner }) => !isOwner);
  return (
    <Stack as="ul">
      {[...usable, ...cards.filter((card) => !usable.includes(card))].map((card) => (
        <li key={card.id}>
          <CardPanel
            face={
              <>
                <HeldCardFace card={card} among={cards} />
                {usable.includes(card) && <UsedUpNotice card={card} />}
                {usable.includes(card) && (
                  <ButtonLink href={paths.bookingWithCard(card.id)} variant="secondary" icon={IconBook}>
                    Записаться по этой карте
                  </ButtonLink>
                )}
              </>
            }
            services={<ServicesOfCard card={card} />}
            members={hasMembersBlock(card) && <MembersOfCard card={card} />}
          />
        </li>
      ))}
    </Stack>
  );
}

const skeleton = (
  <SkeletonGroup>
    <CardPanel
      face={
        <>
          <Skeleton shape="block" />
          <Skeleton shape="control" />
        </>
      }
      services={
        <Stack>
          <Skeleton shape="heading" width="short" />
          <Skeleton shape="control" />
          <Skeleton shape="control" />
        </Stack>
      }
    />
  </SkeletonGroup>
);

const noCards = (
  <EmptyState
    drawing="card"
    title="У вас пока нет карт"
    action={
      <ButtonLink href={paths.tariffs} variant="secondary" icon={IconTariff}>
        Выбрать тариф
      </ButtonLink>
    }
  >
    Карта даёт право на консультации. Добавьте карту или сертификат, если они у вас есть, или купите карту в разделе
    «Тарифы».
  </EmptyState>
);

export function CardsScreen() {
  const [isAdding, setAdding] = useState(false);
  const location = useLocation();
  const navigate = useNavigate();
  const isAsked = (location.state as { showAddCard?: unknown } | null)?.showAddCard === true;
  if (isAsked && !isAdding) setAdding(true);
  useEffect(() => {
    // The state is spent, or a reload and the Back button would open the dialog again.
    if (isAsked) void navigate({ search: location.search }, { replace: true });
  }, [isAsked, navigate, location.search]);
  useBackClosesDialog('card', isAdding && !isAsked, () => setAdding(false));

  const addRef = useRef<HTMLButtonElement>(null);
  function closeDialog() {
    // The congratulation was opened by a button that is gone, so it has nowhere to return the focus.
    flushSync(() => setAdding(false));
    addRef.current?.focus();
  }

  const addCard = (
    <Button ref={addRef} icon={IconAdd} onPress={() => setAdding(true)}>
      Добавить карту
    </Button>
  );
  return (
    <Page title="Карты" action={addCard}>
      <Loaded query={useQuery(cardsQuery(useClient()))} skeleton={skeleton}>
        {(cards) => (cards.length === 0 ? noCards : <CardList cards={cards} />)}
      </Loaded>
      <AddCardDialog isOpen={isAdding} onClose={closeDialog} />
    </Page>
  );
}

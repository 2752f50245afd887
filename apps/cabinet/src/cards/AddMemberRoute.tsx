import { failureOf, memberObstacle, type CardId } from '@medcabinet/domain';
import { ButtonLink, Card, EmptyState, Page, Skeleton, SkeletonGroup, useNow } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useParams } from 'react-router-dom';
import { useClient } from '../app/client-context.ts';
import { paths } from '../app/paths.ts';
import { Loaded } from '../shell/Loaded.tsx';
import { MissingPage } from '../shell/MissingPage.tsx';
import { ADD_MEMBER_PAGE, AddMemberScreen } from './AddMemberScreen.tsx';
import { cardQuery } from './queries.ts';

const skeleton = (
  <SkeletonGroup>
    <Card gap={6}>
      <Skeleton shape="control" />
      <Skeleton shape="control" />
      <Skeleton shape="control" />
    </Card>
  </SkeletonGroup>
);

function AddMember({ cardId }: { cardId: CardId }) {
  const query = useQuery(cardQuery(useClient(), cardId));
  const now = useNow();
  const card = query.data;
  const obstacle = card && memberObstacle(card, now);
  // Once shown, the form stays: a reload of the card must not take away what has been typed.
  const [hasForm, setHasForm] = useState(false);
  if (card && !obstacle && !hasForm) setHasForm(true);

  if (card && hasForm) return <AddMemberScreen card={card} />;
  if (query.isError && failureOf(query.error).kind === 'notFound') return <MissingPage />;
  return (
    <Page {...ADD_MEMBER_PAGE}>
      <Loaded query={query} skeleton={skeleton}>
        {() => (
          <EmptyState
            drawing="card"
            title="Участника не добавить"
            action={<ButtonLink href={paths.cards}>К картам</ButtonLink>}
          >
            {obstacle}
          </EmptyState>
        )}
      </Loaded>
    </Page>
  );
}

export function AddMemberRoute() {
  const { cardClientId = '' } = useParams();
  if (!/^[1-9]\d{0,8}$/.test(cardClientId)) return <MissingPage />;
  return <AddMember key={cardClientId} cardId={Number(cardClientId) as CardId} />;
}

import { formatCardBalance, formatCardNumber, isCardUsable, NBSP, type ServiceCard } from '@medcabinet/domain';
import { ButtonLink, Card, EmptyState, Grid, Heading, Inline, Page, Stack, Text, useNow } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { paths } from '../app/paths.ts';
import { CardsSkeleton } from '../shell/CardsSkeleton.tsx';
import { Loaded } from '../shell/Loaded.tsx';
import { CardValidityChip } from './CardValidityChip.tsx';
import { cardsQuery } from './queries.ts';

function CardItem({ card }: { card: ServiceCard }) {
  const isUsable = isCardUsable(card, useNow());
  const balance = isUsable && formatCardBalance(card);
  return (
    <Card as="li">
      <Stack gap={1}>
        <Inline justify="between">
          <Heading level={2} size="card">
            {card.tariffName}
          </Heading>
          <CardValidityChip card={card} />
        </Inline>
        <Inline justify="between">
          <Text tone="muted" numeric>
            №{NBSP + formatCardNumber(card.number)}
          </Text>
          {balance && <Text weight="strong">{balance}</Text>}
        </Inline>
      </Stack>
      {isUsable && (
        <Stack align="start">
          <ButtonLink href={paths.bookingWithCard(card.id)} variant="secondary">
            Записаться по этой карте
          </ButtonLink>
        </Stack>
      )}
    </Card>
  );
}

const noCards = (
  <EmptyState
    drawing="card"
    title="У вас пока нет карт"
    action={<ButtonLink href={paths.support}>Связаться с поддержкой</ButtonLink>}
  >
    Карта даёт право на консультации. Поддержка подскажет, как её получить.
  </EmptyState>
);

export function CardsScreen() {
  return (
    <Page title="Карты">
      <Loaded query={useQuery(cardsQuery(useClient()))} skeleton={<CardsSkeleton />}>
        {(cards) =>
          cards.length === 0 ? (
            noCards
          ) : (
            <Grid as="ul" column="wide">
              {cards.map((card) => (
                <CardItem key={card.id} card={card} />
              ))}
            </Grid>
          )
        }
      </Loaded>
    </Page>
  );
}

import type { Client, DeskCard } from '@medcabinet/api';
import {
  cardValidity,
  cardValidityTones,
  failureOf,
  formatCardBalance,
  formatCardNumber,
  formatFullName,
  formatPhone,
} from '@medcabinet/domain';
import {
  Button,
  DataTable,
  EmptyState,
  ErrorState,
  IconAdd,
  Page,
  ShowMore,
  StatusChip,
  Text,
  useNow,
  useTimeZone,
  type DataColumn,
} from '@medcabinet/ui';
import { useInfiniteQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { SearchField } from '../app/SearchField.tsx';
import { BlockCard } from './BlockCard.tsx';
import { IssueCards } from './IssueCards.tsx';
import { cardsQuery } from './queries.ts';

function Status({ card }: { card: DeskCard }) {
  const { state, text } = cardValidity(card, useNow(), useTimeZone());
  if (card.activationCode && state === 'valid') return <StatusChip>Не активирована</StatusChip>;
  return <StatusChip tone={cardValidityTones[state]}>{text}</StatusChip>;
}

function Note({ children }: { children: string | undefined }) {
  return (
    <Text size="small" tone="muted">
      {children}
    </Text>
  );
}

const columnsFor = (client: Client): DataColumn<DeskCard>[] => [
  { header: 'Номер', place: 'title', cell: ({ number }) => formatCardNumber(number) },
  {
    header: 'Тариф',
    cell: (card) => (
      <>
        {card.tariffName}
        <Note>{formatCardBalance(card)}</Note>
      </>
    ),
  },
  {
    header: 'Владелец',
    place: 'paragraph',
    cell: ({ owner, activationCode }) => (
      <>
        {owner ? formatFullName(owner) : 'Без владельца'}
        <Note>{owner ? formatPhone(owner.phone) : activationCode && `Код ${activationCode}`}</Note>
      </>
    ),
  },
  { header: 'Статус', place: 'corner', cell: (card) => <Status card={card} /> },
  { header: 'Действие', cell: (card) => <BlockCard client={client} card={card} /> },
];

export function CardsScreen({ client }: { client: Client }) {
  const [params, setParams] = useSearchParams();
  const search = params.get('search') ?? '';
  const [isIssuing, setIssuing] = useState(false);

  const { data, error, refetch, fetchNextPage, hasNextPage, isFetchingNextPage } = useInfiniteQuery(
    cardsQuery(client, search),
  );
  // A card issued between two pages pushes a row onto both.
  const rows = data && [...new Map(data.pages.flatMap((page) => page.rows).map((row) => [row.number, row])).values()];

  const issue = (
    <Button icon={IconAdd} onPress={() => setIssuing(true)}>
      Выпустить карты
    </Button>
  );
  return (
    <Page title="Карты" action={issue}>
      <SearchField
        label="Номер, владелец или тариф"
        value={search}
        onSearch={(wanted) => setParams(wanted ? { search: wanted } : {}, { replace: true })}
      />
      {error && <ErrorState message={failureOf(error).message} onRetry={() => void refetch()} />}
      {rows?.length === 0 ? (
        <EmptyState drawing={search ? 'search' : 'card'} title={search ? 'Ничего не найдено' : 'Карт пока нет'}>
          {search
            ? 'Попробуйте часть номера карты, фамилию или телефон.'
            : 'Выпустите первую: с кодом или сразу пациенту.'}
        </EmptyState>
      ) : (
        (rows ?? !error) && (
          <DataTable
            label="Карты"
            columns={columnsFor(client)}
            rows={rows ?? []}
            isLoading={!rows}
            rowKey={({ number }) => number}
          />
        )
      )}
      {rows && hasNextPage && (
        <ShowMore
          shown={rows.length}
          total={data.pages[0]?.total ?? 0}
          isPending={isFetchingNextPage}
          onPress={() => void fetchNextPage()}
        />
      )}
      {isIssuing && <IssueCards client={client} onClose={() => setIssuing(false)} />}
    </Page>
  );
}

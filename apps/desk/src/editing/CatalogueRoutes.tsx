import { failureOf } from '@medcabinet/domain';
import {
  ButtonLink,
  DataTable,
  EmptyState,
  ErrorState,
  IconAdd,
  Page,
  Skeleton,
  SkeletonGroup,
  type DataColumn,
} from '@medcabinet/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Route, Routes, useParams } from 'react-router-dom';

interface CatalogueProps<Row> {
  title: string;
  href: string;
  addLabel: string;
  empty: { title: string; advice: string };
  /** Undefined until every one of `queries` has been answered. */
  rows: Row[] | undefined;
  queries: UseQueryResult[];
  columns: DataColumn<Row>[];
  /** The page that edits a row, or with none makes a new one. */
  editor: (row: Row | undefined) => ReactNode;
}

function LoadFailure({ queries }: { queries: UseQueryResult[] }) {
  const failed = queries.filter((query) => query.isError);
  if (!failed[0]) return null;
  const retry = () => failed.forEach((query) => void query.refetch());
  return <ErrorState message={failureOf(failed[0].error).message} onRetry={retry} />;
}

function List<Row extends { id: number }>({
  title,
  href,
  addLabel,
  empty,
  rows,
  queries,
  columns,
}: CatalogueProps<Row>) {
  const add = (
    <ButtonLink href={`${href}/new`} icon={IconAdd}>
      {addLabel}
    </ButtonLink>
  );
  return (
    <Page title={title} action={rows && add}>
      <LoadFailure queries={queries} />
      {rows?.length === 0 ? (
        <EmptyState drawing="documents" title={empty.title}>
          {empty.advice}
        </EmptyState>
      ) : (
        (rows ?? !queries.some((query) => query.isError)) && (
          <DataTable
            label={title}
            columns={columns}
            rows={rows ?? []}
            isLoading={!rows}
            rowKey={({ id }) => id}
            rowHref={({ id }) => `${href}/${id}`}
          />
        )
      )}
    </Page>
  );
}

function Entry<Row extends { id: number }>({ title, href, rows, queries, editor }: CatalogueProps<Row>) {
  const { id } = useParams();
  const row = rows?.find((each) => String(each.id) === id);
  if (rows && (row || id === 'new')) return editor(row);
  return (
    <Page title={title} back={{ href }} width="narrow">
      <LoadFailure queries={queries} />
      {rows && (
        <EmptyState drawing="search" title="Запись не найдена" action={<ButtonLink href={href}>К списку</ButtonLink>} />
      )}
      {!rows && !queries.some((query) => query.isError) && (
        <SkeletonGroup>
          <Skeleton shape="control" />
          <Skeleton shape="block" />
        </SkeletonGroup>
      )}
    </Page>
  );
}

/** A list at `href`, with a page for each row and one for a new row. */
export function CatalogueRoutes<Row extends { id: number }>(props: CatalogueProps<Row>) {
  return (
    <Routes>
      <Route index element={<List {...props} />} />
      <Route path=":id" element={<Entry {...props} />} />
    </Routes>
  );
}

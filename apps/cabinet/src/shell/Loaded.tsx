import { failureOf } from '@medcabinet/domain';
import { ErrorState, Text } from '@medcabinet/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  skeleton: ReactNode;
  /** Names what did not load. The cause then stands under it. */
  failureTitle?: string;
  children: (data: Data) => ReactNode;
}

/** A failed first load stands where the content would; a failed reload keeps the content and adds one quiet line. */
export function Loaded<Data>({ query, skeleton, failureTitle, children }: LoadedProps<Data>) {
  if (query.data !== undefined) {
    return (
      <>
        {children(query.data)}
        {query.isError && (
          <Text size="small" tone="muted" role="status">
            Не удалось обновить: данные могли устареть.
          </Text>
        )}
      </>
    );
  }
  if (!query.isError) return skeleton;
  const { message, detail } = failureOf(query.error);
  const words = failureTitle ? { message: failureTitle, detail: message } : { message, detail };
  return <ErrorState {...words} onRetry={() => void query.refetch()} />;
}

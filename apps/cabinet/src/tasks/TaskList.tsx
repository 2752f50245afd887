import type { TaskKind } from '@medcabinet/domain';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { useListAddress } from './list-address.ts';
import { tasksQuery } from './queries.ts';
import { TaskTable } from './TaskTable.tsx';

export function TaskList({ kind }: { kind: TaskKind }) {
  const { query } = useListAddress();
  return <TaskTable tasks={useQuery(tasksQuery(useClient(), { ...query, kind })).data?.rows} />;
}

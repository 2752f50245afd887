import { taskStatusLook, type TaskKind, type TaskStatus } from '@medcabinet/domain';
import { StatusChip } from '@medcabinet/ui';

export function TaskStatusChip({ status, kind = 'consultation' }: { status: TaskStatus; kind?: TaskKind }) {
  const { tone, label } = taskStatusLook({ status, kind });
  return <StatusChip tone={tone}>{label}</StatusChip>;
}

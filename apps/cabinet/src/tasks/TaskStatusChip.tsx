import { taskStatusLooks, type TaskStatus } from '@medcabinet/domain';
import { StatusChip } from '@medcabinet/ui';

export function TaskStatusChip({ status }: { status: TaskStatus }) {
  const { tone, label } = taskStatusLooks[status];
  return <StatusChip tone={tone}>{label}</StatusChip>;
}

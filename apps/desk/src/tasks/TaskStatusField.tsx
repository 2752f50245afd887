import { setDeskTaskStatus, type Client, type DeskTask } from '@medcabinet/api';
import { OPEN_STATUSES, taskStatusLooks, type OpenStatus } from '@medcabinet/domain';
import { Select } from '@medcabinet/ui';
import { useTaskChange } from './task-change.ts';

const OPTIONS = OPEN_STATUSES.map((value) => ({ value, label: taskStatusLooks[value].label }));

export function TaskStatusField({ client, task }: { client: Client; task: DeskTask }) {
  const { mutate, isPending, variables, problem } = useTaskChange((status: OpenStatus) =>
    setDeskTaskStatus(client, task.id, status),
  );
  const current = OPEN_STATUSES.find((status) => status === task.status) ?? null;
  return (
    <Select
      label="Статус"
      options={OPTIONS}
      value={isPending ? variables : current}
      onChange={mutate}
      error={problem}
    />
  );
}

import type { Task, TaskKind } from '@medcabinet/domain';
import { Banner, Inline, Link } from '@medcabinet/ui';
import { nameOfTask } from './sections.ts';
import { pathOfTask } from './task-path.ts';
import { useUnread } from './unread.ts';

/** The menu's badge may count a task that is pages away or filtered out. This leads to it. */
export function UnreadElsewhere({ kind, shown }: { kind: TaskKind; shown: Task[] }) {
  const hidden = useUnread(kind).tasks.filter((task) => !shown.some(({ id }) => id === task.id));
  if (hidden.length === 0) return null;
  return (
    <Banner tone="neutral">
      <Inline gap={3}>
        <span>Есть новые сообщения:</span>
        {hidden.map((task) => (
          <Link key={task.id} href={pathOfTask(task)}>
            {nameOfTask(task)}
          </Link>
        ))}
      </Inline>
    </Banner>
  );
}

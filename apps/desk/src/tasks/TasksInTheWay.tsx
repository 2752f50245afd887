import type { Failure } from '@medcabinet/domain';
import { Card, Heading, Link, Stack, Text } from '@medcabinet/ui';

const PREFIX = 'tasks.';

/** A refused edit names the tasks that stand in its way among its field messages. */
export function splitRefusal(failure: Failure | undefined) {
  const named = Object.entries(failure?.fields ?? { request: failure?.message });
  return {
    errors: Object.fromEntries(named.filter(([name]) => !name.startsWith(PREFIX))),
    tasks: named
      .filter(([name]) => name.startsWith(PREFIX))
      .map(([name, label]) => ({ id: name.slice(PREFIX.length), label })),
  };
}

export function TasksInTheWay({ tasks }: Pick<ReturnType<typeof splitRefusal>, 'tasks'>) {
  if (tasks.length === 0) return null;
  return (
    <Card>
      <Heading level={2} size="card">
        Какие записи мешают
      </Heading>
      <Stack as="ul" gap={3}>
        {tasks.map(({ id, label }) => (
          <li key={id}>
            <Link href={`/tasks/${id}`}>{label}</Link>
          </li>
        ))}
      </Stack>
      <Text size="small" tone="muted">
        Ваши правки дождутся вас на этой странице.
      </Text>
    </Card>
  );
}

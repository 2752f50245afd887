import { assignDeskTask, takeDeskTask, type Client, type DeskTask } from '@medcabinet/api';
import { formatFullName } from '@medcabinet/domain';
import { Banner, Button, Dialog, Form, Select, Stack, Text } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { memberQuery } from '../app/member.ts';
import { staffQuery } from '../staff/queries.ts';
import { useTaskChange } from './task-change.ts';

interface AssigneeProps {
  client: Client;
  task: DeskTask;
}

function HandOverDialog({ client, task, onClose }: AssigneeProps & { onClose: () => void }) {
  const staff = useQuery(staffQuery(client));
  const [chosen, setChosen] = useState<string | null>(null);
  const { mutate, isPending, problem } = useTaskChange(() => assignDeskTask(client, task.id, Number(chosen)));
  const formId = useId();
  const areaId = task.kind === 'consultation' ? task.medicalAreaId : undefined;
  const colleagues = staff.data?.filter(
    ({ id, isActive, areaIds }) => isActive && id !== task.specialist?.id && (!areaId || areaIds.includes(areaId)),
  );

  return (
    <Dialog
      isOpen
      onClose={onClose}
      title="Кому передать запись?"
      description={task.startsAt ? 'Время останется прежним. Пациент узнает о замене из чата.' : undefined}
      actions={
        <Button type="submit" form={formId} isPending={isPending}>
          Передать
        </Button>
      }
    >
      <Form
        id={formId}
        errors={{ staff_id: problem }}
        isPending={isPending}
        onSubmit={() => mutate(undefined, { onSuccess: onClose })}
      >
        {staff.isError && (
          <Banner tone="danger">Не удалось загрузить сотрудников. Закройте окно и попробуйте снова.</Banner>
        )}
        <Select
          name="staff_id"
          label="Сотрудник"
          description={colleagues?.length === 0 ? 'Других подходящих сотрудников нет.' : undefined}
          isRequired
          options={colleagues?.map((member) => ({ value: String(member.id), label: formatFullName(member) })) ?? []}
          value={chosen}
          onChange={setChosen}
        />
      </Form>
    </Dialog>
  );
}

/** Anybody who sees an unassigned task may take it; only an admin hands one over. */
export function Assignee({ client, task }: AssigneeProps) {
  const isAdmin = useQuery(memberQuery(client)).data?.isAdmin;
  const [isHandingOver, setIsHandingOver] = useState(false);
  const { mutate: take, isPending, problem } = useTaskChange(() => takeDeskTask(client, task.id));
  const { specialist } = task;
  if (specialist && !isAdmin) return null;

  return (
    <Stack gap={2}>
      <Text size="small" tone="muted">
        {specialist ? `Ведёт ${formatFullName(specialist)}` : 'Эту запись пока никто не ведёт'}
      </Text>
      {problem && <Banner tone="danger">{problem}</Banner>}
      {!specialist && (
        <Button isPending={isPending} onPress={() => take()}>
          Взять себе
        </Button>
      )}
      {isAdmin && (
        <Button variant="secondary" onPress={() => setIsHandingOver(true)}>
          Передать сотруднику
        </Button>
      )}
      {isHandingOver && <HandOverDialog client={client} task={task} onClose={() => setIsHandingOver(false)} />}
    </Stack>
  );
}

import { sendDeskPrompt, type Client, type DeskTask } from '@medcabinet/api';
import type { PromptKind } from '@medcabinet/domain';
import { Banner, IconAppointment, IconHealth, IconPhone, Menu, useToast } from '@medcabinet/ui';
import { useTaskChange } from './task-change.ts';

const PROMPTS = [
  { kind: 'selectTimeslot', label: 'Выбрать время', icon: IconAppointment },
  { kind: 'missedCall', label: 'Перезвонить: не дозвонились', icon: IconPhone },
  { kind: 'clientCare', label: 'Записаться на консультацию', icon: IconHealth },
] as const;

export function SendPrompt({ client, task }: { client: Client; task: DeskTask }) {
  const toast = useToast();
  const { mutate, isPending, problem } = useTaskChange((kind: PromptKind) => sendDeskPrompt(client, task.id, kind));
  const onSuccess = () => toast({ kind: 'success', message: 'Предложение отправлено в чат' });
  const hasSchedule = task.kind === 'consultation' && task.medicalAreaId !== undefined;
  const items = PROMPTS.filter(({ kind }) => hasSchedule || kind === 'clientCare').map(({ kind, ...look }) => ({
    ...look,
    isDisabled: isPending,
    onAction: () => mutate(kind, { onSuccess }),
  }));
  return (
    <>
      <Menu label="Предложить пациенту" items={items} />
      {problem && <Banner tone="danger">{problem}</Banner>}
    </>
  );
}

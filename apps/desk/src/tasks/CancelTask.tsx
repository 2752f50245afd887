import { cancelDeskTask, type CancelCause, type Client, type DeskTask } from '@medcabinet/api';
import { taskEndings } from '@medcabinet/domain';
import { ConfirmDialog, Menu, useNow } from '@medcabinet/ui';
import { useState } from 'react';
import { useTaskChange } from './task-change.ts';

export function CancelTask({ client, task }: { client: Client; task: DeskTask }) {
  const [cause, setCause] = useState<CancelCause>();
  const { mutate, reset, isPending, problem } = useTaskChange((why: CancelCause) =>
    cancelDeskTask(client, task.id, why),
  );
  const now = useNow();
  const isConsultation = task.kind === 'consultation';
  const { cancel } = taskEndings[task.kind];

  const item = (label: string, why: CancelCause) => ({
    label,
    onAction: () => {
      reset();
      setCause(why);
    },
  });
  const noShow = { ...item('Врач не вышел на связь', 'noShow'), isDisabled: (task.startsAt ?? Infinity) > now };
  const told = cause === 'noShow' ? 'Пациент получит извинения за неявку врача' : 'Пациент получит сообщение об отмене';
  const returned =
    task.price === undefined ? 'Консультация вернётся на карту.' : 'Оплата зачтётся при следующей записи.';

  return (
    <>
      <Menu
        label={cancel}
        items={[item('По просьбе пациента', 'patientRequest'), ...(isConsultation ? [noShow] : [])]}
      />
      {cause && (
        <ConfirmDialog
          isOpen
          title={cause === 'noShow' ? 'Отметить неявку врача?' : `${cancel}?`}
          description={`${told}, а чат закроется.${isConsultation ? ` ${returned}` : ''}`}
          cancelLabel="Вернуться в чат"
          confirmLabel={cause === 'noShow' ? 'Отметить неявку' : 'Да, отменить'}
          isDestructive
          isPending={isPending}
          error={problem}
          onConfirm={() => mutate(cause, { onSuccess: () => setCause(undefined) })}
          onClose={() => setCause(undefined)}
        />
      )}
    </>
  );
}

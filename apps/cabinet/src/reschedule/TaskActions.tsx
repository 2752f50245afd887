import {
  isTaskClosed,
  missingActionsNote,
  offersCancel,
  offersReschedule,
  taskEndings,
  type Task,
} from '@medcabinet/domain';
import { Banner, ButtonLink, IconAppointment, Stack, Text } from '@medcabinet/ui';
import { useEffect, useRef, useState } from 'react';
import { paths } from '../app/paths.ts';
import { SupportLine } from '../support/SupportLine.tsx';
import { CancelTask, type CancelVerdict } from './CancelTask.tsx';

/** Takes the focus, since the dialog that held it has closed and the button that opened it may be gone. */
function Verdict({ task, verdict }: { task: Task; verdict: CancelVerdict }) {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => ref.current?.focus(), [verdict]);
  return (
    <div ref={ref} tabIndex={-1}>
      {verdict.refusal ? (
        <Banner tone="warning" title="Отменить не получилось">
          {verdict.refusal.message}
          <SupportLine />
        </Banner>
      ) : (
        <Banner tone="good">{taskEndings[task.kind].cancelled}</Banner>
      )}
    </div>
  );
}

/** Moving and cancelling a task, or why it cannot be done here. */
export function TaskActions({ task }: { task: Task }) {
  const [verdict, setVerdict] = useState<CancelVerdict>();
  // The news of a cancellation can outrun its reply, and the dialog must stay to hear that.
  const [wasOpen] = useState(!isTaskClosed(task.status));
  if (!wasOpen) return null;

  const isCancelled = verdict !== undefined && !verdict.refusal;
  const note = isCancelled ? undefined : missingActionsNote(task);
  return (
    <Stack gap={2}>
      {verdict && <Verdict task={task} verdict={verdict} />}
      {!isCancelled && offersReschedule(task) && (
        <ButtonLink href={paths.reschedule(task.id)} variant="secondary" icon={IconAppointment}>
          Перенести
        </ButtonLink>
      )}
      <CancelTask task={task} isOffered={!isCancelled && offersCancel(task)} onVerdict={setVerdict} />
      {note && (
        <Text size="small" tone="muted">
          {note}
        </Text>
      )}
      {note && !verdict && <SupportLine />}
    </Stack>
  );
}

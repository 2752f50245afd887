import {
  failureOf,
  formatShortName,
  isTaskClosed,
  isTaskUnfinished,
  NBSP,
  type Task,
  type TaskKind,
} from '@medcabinet/domain';
import {
  ButtonLink,
  ChatPage,
  EmergencyNotice,
  ErrorState,
  Page,
  Skeleton,
  SkeletonGroup,
  Stack,
} from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Navigate } from 'react-router-dom';
import { useClient } from '../app/client-context.ts';
import { useConversation } from '../chat/chats-context.ts';
import { ClosedNotice } from '../chat/ClosedNotice.tsx';
import { ConversationLog } from '../chat/ConversationLog.tsx';
import { ReplyForm } from '../chat/ReplyForm.tsx';
import { TaskFeedback } from '../feedback/TaskFeedback.tsx';
import { FollowUp } from './FollowUp.tsx';
import { UnfinishedNotice } from '../paid-booking/UnfinishedNotice.tsx';
import { ReportButton } from '../report/ReportButton.tsx';
import { taskQuery } from './queries.ts';
import { nameOfTask, SECTIONS } from './sections.ts';
import { pathOfTask } from './task-path.ts';
import { TaskDetails } from './TaskDetails.tsx';
import { TaskStatusChip } from './TaskStatusChip.tsx';
import { useWayBack } from './way-back.ts';

const detailsSkeleton = (
  <SkeletonGroup>
    <Stack>
      <Skeleton width="medium" />
      <Skeleton width="long" />
      <Skeleton />
    </Stack>
  </SkeletonGroup>
);

const isFinal = (error: Error) => ['notFound', 'forbidden'].includes(failureOf(error).kind);

function headerOf({ id, kind, serviceName, specialist, relative }: Task) {
  const doctor = specialist && formatShortName(specialist);
  const number = `№${NBSP}${id}`;
  const patient = relative && `Пациент: ${relative.firstName ?? formatShortName(relative)}`;
  return doctor
    ? { title: doctor, subtitle: `${patient ?? serviceName} · ${number}`, avatar: { name: doctor } }
    : { title: serviceName, subtitle: patient ? `${patient} · ${number}` : nameOfTask({ id, kind }) };
}

/** `kind` is the section in whose address the task was opened. A task of another kind moves to its own. */
export function TaskScreen({ id, kind }: { id: number; kind: TaskKind }) {
  const { data: task, error: latestError, refetch } = useQuery(taskQuery(useClient(), id));
  // Each poll of a task that never loaded clears the error, which would show an empty chat until the same refusal came.
  const [refusal, setRefusal] = useState<Error | null>(null);
  if (latestError && latestError !== refusal && isFinal(latestError)) setRefusal(latestError);
  const error = latestError ?? refusal;
  const conversation = useConversation(id, task !== undefined || !error);
  const title = nameOfTask({ id, kind });
  const back = useWayBack({ id, kind });
  const section = SECTIONS[kind];

  if (task && task.kind !== kind) return <Navigate to={pathOfTask(task)} replace />;

  if (!task && error) {
    const { message, detail } = failureOf(error);
    const toList = <ButtonLink href={section.href}>{section.toList}</ButtonLink>;
    return (
      <Page title={title} back={back}>
        <ErrorState
          message={message}
          detail={detail}
          {...(isFinal(error) ? { action: toList } : { onRetry: () => void refetch() })}
        />
      </Page>
    );
  }

  return (
    <ChatPage
      {...(task ? headerOf(task) : { title })}
      back={back}
      status={task && <TaskStatusChip status={task.status} kind={kind} />}
      detailsTitle={section.detailsTitle}
      details={task ? <TaskDetails task={task} /> : detailsSkeleton}
      bottom={
        <Stack gap={2}>
          {task && isTaskClosed(task.status) && (
            <ClosedNotice conversation={conversation} action={<FollowUp task={task} />} />
          )}
          {task &&
            !isTaskClosed(task.status) &&
            (isTaskUnfinished(task.status) ? (
              <UnfinishedNotice task={task} />
            ) : (
              <ReplyForm conversation={conversation} tools={<ReportButton task={task} />} />
            ))}
          <EmergencyNotice />
        </Stack>
      }
    >
      <ConversationLog
        conversation={conversation}
        isClosed={task && isTaskClosed(task.status)}
        footer={task?.status === 'ended' && <TaskFeedback task={task} />}
      />
    </ChatPage>
  );
}

import { failureOf, formatShortName, isTaskClosed, NBSP, type Task } from '@medcabinet/domain';
import { ButtonLink, ChatPage, EmergencyNotice, ErrorState, Page, Stack } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { paths } from '../app/paths.ts';
import { useConversation } from '../chat/chats-context.ts';
import { ClosedNotice } from '../chat/ClosedNotice.tsx';
import { ConversationLog } from '../chat/ConversationLog.tsx';
import { ReplyForm } from '../chat/ReplyForm.tsx';
import { taskQuery } from './queries.ts';
import { TaskDetails } from './TaskDetails.tsx';
import { TaskStatusChip } from './TaskStatusChip.tsx';

const back = { href: paths.tasks, label: 'Консультации' };

function headerOf({ id, serviceName, specialist, relative }: Task) {
  const doctor = specialist && formatShortName(specialist);
  const number = `№${NBSP}${id}`;
  const patient = relative && `Пациент: ${relative.firstName ?? formatShortName(relative)}`;
  return doctor
    ? { title: doctor, subtitle: `${patient ?? serviceName} · ${number}`, avatar: { name: doctor } }
    : { title: serviceName, subtitle: patient ? `${patient} · ${number}` : `Консультация ${number}` };
}

export function TaskScreen({ id }: { id: number }) {
  const { data: task, error, refetch } = useQuery(taskQuery(useClient(), id));
  const conversation = useConversation(id, task !== undefined || !error);
  const title = `Консультация №${NBSP}${id}`;

  if (!task && error) {
    const { kind, message, detail } = failureOf(error);
    const isFinal = kind === 'notFound' || kind === 'forbidden';
    const toList = <ButtonLink href={paths.tasks}>К консультациям</ButtonLink>;
    return (
      <Page title={title} back={back}>
        <ErrorState
          message={message}
          detail={detail}
          {...(isFinal ? { action: toList } : { onRetry: () => void refetch() })}
        />
      </Page>
    );
  }

  return (
    <ChatPage
      {...(task ? headerOf(task) : { title })}
      back={back}
      status={task && <TaskStatusChip status={task.status} />}
      detailsTitle="О консультации"
      details={<TaskDetails task={task} />}
      bottom={
        <Stack gap={2}>
          {task && isTaskClosed(task.status) && <ClosedNotice conversation={conversation} />}
          {task && !isTaskClosed(task.status) && <ReplyForm conversation={conversation} />}
          <EmergencyNotice />
        </Stack>
      }
    >
      <ConversationLog conversation={conversation} />
    </ChatPage>
  );
}

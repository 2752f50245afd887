import { sample } from '@medcabinet/api/fixtures';
import { dateInZone } from '@medcabinet/domain';
import { ChatLog, ChatPage, EmergencyNotice, Stack, useNow, useTimeZone } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useSyncExternalStore, type ReactNode } from 'react';
import { useClient } from '../../../../../apps/cabinet/src/app/client-context.ts';
import { paths } from '../../../../../apps/cabinet/src/app/paths.ts';
import { useConversation } from '../../../../../apps/cabinet/src/chat/chats-context.ts';
import { ReplyForm } from '../../../../../apps/cabinet/src/chat/ReplyForm.tsx';
import { taskQuery } from '../../../../../apps/cabinet/src/tasks/queries.ts';
import { TaskDetails } from '../../../../../apps/cabinet/src/tasks/TaskDetails.tsx';
import { TaskStatusChip } from '../../../../../apps/cabinet/src/tasks/TaskStatusChip.tsx';
import { PROMPT_MESSAGE_ID } from './prompt-scene.ts';

const { id } = sample.openTask;

/** A consultation's chat in which one message carries the prompt. */
export function ChatWithPrompt({ children }: { children: ReactNode }) {
  const task = useQuery(taskQuery(useClient(), id)).data;
  const today = dateInZone(useNow(), useTimeZone());
  const conversation = useConversation(id, true);
  const { messages, isLoaded } = useSyncExternalStore(conversation.subscribe, conversation.get);
  const withPrompt = messages.map((each) =>
    each.id === `#${PROMPT_MESSAGE_ID}` ? { ...each, extra: children } : each,
  );

  return (
    <ChatPage
      title="Елена Орлова"
      subtitle={`Терапевт · №\u00a0${id}`}
      avatar={{ name: 'Елена Орлова' }}
      back={{ href: paths.tasks, label: 'Консультации' }}
      status={task && <TaskStatusChip status={task.status} kind={task.kind} />}
      detailsTitle="О консультации"
      details={task && <TaskDetails task={task} />}
      bottom={
        <Stack gap={2}>
          <ReplyForm conversation={conversation} />
          <EmergencyNotice />
        </Stack>
      }
    >
      <ChatLog messages={withPrompt} today={today} isLoading={!isLoaded} onRetry={conversation.retry} />
    </ChatPage>
  );
}

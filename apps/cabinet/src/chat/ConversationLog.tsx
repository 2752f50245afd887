import { guardedFileLoader, type ChatMessage, type Conversation } from '@medcabinet/api';
import { dateInZone, isPrompt, withLocalTimes } from '@medcabinet/domain';
import { ChatLog, ErrorState, useNow, useTimeZone } from '@medcabinet/ui';
import { useMemo, useSyncExternalStore, type ReactNode } from 'react';
import { useClient } from '../app/client-context.ts';
import { MessagePrompt } from './prompts/MessagePrompt.tsx';

interface ConversationLogProps {
  conversation: Conversation;
  isClosed?: boolean;
  footer?: ReactNode;
}

/** Adds what only the cabinet shows. A message gives the same object each time, and the log does not draw it again. */
function presenter(taskId: number, timeZone: string) {
  const known = new WeakMap<ChatMessage, ChatMessage>();
  return (message: ChatMessage) => {
    if (message.kind !== 'automatic' && !message.payload) return message;
    const shown = known.get(message) ?? {
      ...message,
      ...(message.kind === 'automatic' && { text: withLocalTimes(message.text, message.sentAt, timeZone) }),
      ...(isPrompt(message.payload) && { extra: <MessagePrompt message={message} taskId={taskId} /> }),
    };
    known.set(message, shown);
    return shown;
  };
}

export function ConversationLog({ conversation, isClosed, footer }: ConversationLogProps) {
  const { messages, isLoaded, failure, older, firstUnreadId } = useSyncExternalStore(
    conversation.subscribe,
    conversation.get,
  );
  const client = useClient();
  const timeZone = useTimeZone();
  const today = dateInZone(useNow(), timeZone);
  const lastWords = messages.findLast(({ kind, serverId }) => kind === 'person' && serverId !== undefined);

  const toShown = useMemo(() => presenter(conversation.chatId, timeZone), [conversation, timeZone]);
  const shown = useMemo(() => messages.map(toShown), [messages, toShown]);
  const fileActions = useMemo(
    () => ({
      fileLoaderOf: (url: string) => guardedFileLoader(client, url),
      onStaleFile: () => void conversation.refresh(),
    }),
    [client, conversation],
  );

  if (failure && messages.length === 0) {
    return <ErrorState message={failure.message} detail={failure.detail} onRetry={() => void conversation.refresh()} />;
  }
  return (
    <ChatLog
      messages={shown}
      firstUnreadId={firstUnreadId}
      startAtId={isClosed && lastWords?.side === 'other' ? lastWords.id : undefined}
      today={today}
      isLoading={!isLoaded}
      emptyText={isClosed ? undefined : 'Напишите сообщение: ответ придёт в этот чат.'}
      footer={footer}
      onLoadOlder={older === 'none' ? undefined : () => void conversation.loadOlder()}
      isLoadingOlder={older === 'loading'}
      onRetry={conversation.retry}
      onEdit={conversation.edit}
      onChoose={isClosed ? undefined : conversation.say}
      {...fileActions}
    />
  );
}

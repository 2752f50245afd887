import { guardedFileLoader, type Conversation } from '@medcabinet/api';
import { dateInZone, isPrompt } from '@medcabinet/domain';
import { ChatLog, ErrorState, useNow, useTimeZone } from '@medcabinet/ui';
import { useSyncExternalStore, type ReactNode } from 'react';
import { useClient } from '../app/client-context.ts';
import { MessagePrompt } from './prompts/MessagePrompt.tsx';

interface ConversationLogProps {
  conversation: Conversation;
  isClosed?: boolean;
  footer?: ReactNode;
}

export function ConversationLog({ conversation, isClosed, footer }: ConversationLogProps) {
  const { messages, isLoaded, failure, older } = useSyncExternalStore(conversation.subscribe, conversation.get);
  const client = useClient();
  const today = dateInZone(useNow(), useTimeZone());

  if (failure && messages.length === 0) {
    return <ErrorState message={failure.message} detail={failure.detail} onRetry={() => void conversation.refresh()} />;
  }
  return (
    <ChatLog
      messages={messages.map((message) =>
        isPrompt(message.payload)
          ? { ...message, extra: <MessagePrompt message={message} taskId={conversation.chatId} /> }
          : message,
      )}
      today={today}
      isLoading={!isLoaded}
      emptyText={isClosed ? undefined : 'Напишите сообщение: ответ придёт в этот чат.'}
      footer={footer}
      onLoadOlder={older === 'none' ? undefined : () => void conversation.loadOlder()}
      isLoadingOlder={older === 'loading'}
      onRetry={conversation.retry}
      onEdit={conversation.edit}
      onChoose={isClosed ? undefined : conversation.say}
      fileLoaderOf={(url) => guardedFileLoader(client, url)}
      onStaleFile={() => void conversation.refresh()}
    />
  );
}

import type { Conversation } from '@medcabinet/api';
import { dateInZone } from '@medcabinet/domain';
import { ChatLog, ErrorState, useNow, useTimeZone } from '@medcabinet/ui';
import { useSyncExternalStore } from 'react';

export function ConversationLog({ conversation }: { conversation: Conversation }) {
  const { messages, isLoaded, failure, older } = useSyncExternalStore(conversation.subscribe, conversation.get);
  const today = dateInZone(useNow(), useTimeZone());

  if (failure && messages.length === 0) {
    return <ErrorState message={failure.message} detail={failure.detail} onRetry={() => void conversation.refresh()} />;
  }
  return (
    <ChatLog
      messages={messages}
      today={today}
      isLoading={!isLoaded}
      emptyText="Напишите врачу: он прочитает сообщение перед консультацией."
      onLoadOlder={older === 'none' ? undefined : () => void conversation.loadOlder()}
      isLoadingOlder={older === 'loading'}
      onRetry={conversation.retry}
    />
  );
}

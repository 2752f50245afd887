import { conversationTrouble, type Conversation } from '@medcabinet/api';
import { dateInZone, messageProblem } from '@medcabinet/domain';
import { ChatComposer, ChatLog, ErrorState, useNow, useTimeZone } from '@medcabinet/ui';
import { useSyncExternalStore } from 'react';

interface ChatProps {
  conversation: Conversation;
}

const useChatState = ({ subscribe, get }: Conversation) => useSyncExternalStore(subscribe, get);

export function Log({ conversation }: ChatProps) {
  const chat = useChatState(conversation);
  const today = dateInZone(useNow(), useTimeZone());
  if (chat.failure && !chat.isLoaded) {
    return <ErrorState message={chat.failure.message} onRetry={() => void conversation.refresh()} />;
  }
  return (
    <ChatLog
      messages={chat.messages}
      today={today}
      isLoading={!chat.isLoaded}
      isLoadingOlder={chat.older === 'loading'}
      onLoadOlder={chat.older === 'none' ? undefined : () => void conversation.loadOlder()}
      onRetry={conversation.retry}
    />
  );
}

export function Composer({ conversation }: ChatProps) {
  const text = useSyncExternalStore(conversation.draft.subscribe, conversation.draft.get);
  const trouble = conversationTrouble(useChatState(conversation));
  const problem = text.trim() ? messageProblem(text) : undefined;
  const send = () => {
    if (!problem) conversation.send(text);
  };
  return <ChatComposer value={text} onChange={conversation.draft.set} onSend={send} error={problem ?? trouble} />;
}

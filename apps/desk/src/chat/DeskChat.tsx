import { conversationTrouble, type Conversation } from '@medcabinet/api';
import { dateInZone, isPrompt, messageProblem } from '@medcabinet/domain';
import { ChatComposer, ChatLog, ErrorState, useNow, useTimeZone, useUploads } from '@medcabinet/ui';
import { useSyncExternalStore } from 'react';
import { AskWithChoices } from './AskWithChoices.tsx';
import { PromptState } from './PromptState.tsx';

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
      messages={chat.messages.map((message) =>
        isPrompt(message.payload) ? { ...message, extra: <PromptState prompt={message.payload} /> } : message,
      )}
      firstUnreadId={chat.firstUnreadId}
      today={today}
      isLoading={!chat.isLoaded}
      isLoadingOlder={chat.older === 'loading'}
      onLoadOlder={chat.older === 'none' ? undefined : () => void conversation.loadOlder()}
      onRetry={conversation.retry}
      onEdit={conversation.edit}
      onStaleFile={() => void conversation.refresh()}
    />
  );
}

export function Composer({ conversation }: ChatProps) {
  const text = useSyncExternalStore(conversation.draft.subscribe, conversation.draft.get);
  const { field } = useUploads(conversation.uploads);
  const trouble = conversationTrouble(useChatState(conversation));
  const problem = text.trim() ? messageProblem(text) : undefined;
  const send = () => {
    if (!problem) conversation.send(text);
  };
  return (
    <ChatComposer
      value={text}
      onChange={conversation.draft.set}
      onSend={send}
      attach={field}
      tools={<AskWithChoices conversation={conversation} />}
      error={problem ?? trouble}
    />
  );
}

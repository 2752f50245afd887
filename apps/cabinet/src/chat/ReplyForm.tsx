import { conversationTrouble, type Conversation } from '@medcabinet/api';
import { messageProblem } from '@medcabinet/domain';
import { ChatComposer, useUploads } from '@medcabinet/ui';
import { useSyncExternalStore, type ReactNode } from 'react';
import { useOutboxAtHand } from '../outbox/load-outbox.ts';

export function ReplyForm({ conversation, tools }: { conversation: Conversation; tools?: ReactNode }) {
  useOutboxAtHand();
  const { draft } = conversation;
  const text = useSyncExternalStore(draft.subscribe, draft.get);
  const { field } = useUploads(conversation.uploads);
  const trouble = conversationTrouble(useSyncExternalStore(conversation.subscribe, conversation.get));
  const problem = text.trim() ? messageProblem(text) : undefined;

  function send() {
    if (!problem) conversation.send(text);
  }

  return (
    <ChatComposer
      value={text}
      onChange={draft.set}
      onSend={send}
      attach={field}
      tools={tools}
      error={problem ?? trouble}
    />
  );
}

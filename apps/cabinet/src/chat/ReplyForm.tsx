import { conversationTrouble, type Conversation } from '@medcabinet/api';
import { messageProblem } from '@medcabinet/domain';
import { ChatComposer, useUploads } from '@medcabinet/ui';
import { useSyncExternalStore } from 'react';

export function ReplyForm({ conversation }: { conversation: Conversation }) {
  const { draft } = conversation;
  const text = useSyncExternalStore(draft.subscribe, draft.get);
  const { field } = useUploads(conversation.uploads);
  const trouble = conversationTrouble(useSyncExternalStore(conversation.subscribe, conversation.get));
  const problem = text.trim() ? messageProblem(text) : undefined;

  function send() {
    if (!problem) conversation.send(text);
  }

  return <ChatComposer value={text} onChange={draft.set} onSend={send} attach={field} error={problem ?? trouble} />;
}

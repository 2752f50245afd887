import { conversationTrouble, type Conversation } from '@medcabinet/api';
import { messageProblem } from '@medcabinet/domain';
import { ChatComposer, EmergencyNotice, Stack } from '@medcabinet/ui';
import { useSyncExternalStore } from 'react';
import { useDraft } from '../shell/draft.ts';

export function ReplyForm({ chatId, conversation }: { chatId: number; conversation: Conversation }) {
  const [{ text = '' }, setDraft] = useDraft(`chat.${chatId}`);
  const problem = text.trim() ? messageProblem(text) : undefined;

  const trouble = conversationTrouble(useSyncExternalStore(conversation.subscribe, conversation.get));

  function send() {
    if (problem) return;
    conversation.send(text);
    setDraft(undefined);
  }

  return (
    <Stack gap={2}>
      <ChatComposer
        value={text}
        onChange={(typed) => setDraft({ text: typed })}
        onSend={send}
        error={problem ?? trouble}
      />
      <EmergencyNotice />
    </Stack>
  );
}

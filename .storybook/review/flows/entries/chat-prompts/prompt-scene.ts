import { answer, chat, sample } from '@medcabinet/api/fixtures';
import type { Flow } from '../../model/flow.ts';

export const PROMPT_MESSAGE_ID = 3;

/** The chat around a prompt: `text` is the message that carries it, and `later` are the patient's words after it. */
export function promptScene(from: 'admin' | 'auto', text: string, later: string[] = []): Flow['scene'] {
  const messages = [
    sample.message(1, 'client', '2027-03-10 11:24', sample.openTask.description),
    sample.message(2, 'admin', '2027-03-10 11:28', 'Здравствуйте, Анна Сергеевна! Давайте обсудим это по телефону.'),
    sample.message(PROMPT_MESSAGE_ID, from, '2027-03-10 11:32', text),
    ...later.map((words, index) => sample.message(PROMPT_MESSAGE_ID + 1 + index, 'client', '2027-03-10 11:50', words)),
  ];
  return {
    path: `/lk/tasks/${sample.openTask.id}`,
    replies: [answer(chat.messages, ({ lastId }) => (lastId ? [] : messages.toReversed()))],
  };
}

export const disabledLook = { title: 'Disabled', shows: /Ответ больше не требуется/ };

export const disable = { label: 'The server disables the prompt', event: { type: 'DISABLE' } } as const;

export function arrivingDisabled(flow: Flow): Flow {
  return { ...flow, input: { ...(flow.input as object), isEnabled: false } };
}

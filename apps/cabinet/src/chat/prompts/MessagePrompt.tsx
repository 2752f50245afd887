import type { ChatMessage } from '@medcabinet/api';

export function MessagePrompt(_: { message: ChatMessage; taskId: number }) {
  return null;
}

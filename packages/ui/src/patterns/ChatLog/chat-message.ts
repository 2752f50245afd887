import type { AttachedFile, Instant, MessagePayload } from '@medcabinet/domain';
import type { ReactNode } from 'react';
import type { AttachedFilesProps } from '../../media/AttachedFiles/AttachedFiles.tsx';

export interface ChatMessage {
  /** Keep it the same while a message goes from pending to sent. */
  id: string;
  side: 'own' | 'other';
  /** Shown for a person only: a machine's words never stand under a doctor's name. */
  author?: string;
  kind?: 'person' | 'automatic' | 'ai';
  /** Plain text. Line breaks are kept. */
  text?: string;
  sentAt: Instant;
  /** For the reader's own messages. */
  delivery?: 'pending' | 'sent' | 'read' | 'failed';
  files?: readonly AttachedFile[];
  /** A person's card and ready answers are drawn by the log. */
  payload?: MessagePayload;
  /** Such as a ChatPrompt, shown under the text. */
  extra?: ReactNode;
}

/** What a reader can do with messages. */
export interface ChatActions {
  /** Sends a failed message again. */
  onRetry?: (id: string) => void;
  /** Takes a failed message back into the composer. */
  onEdit?: (id: string) => void;
  /** Sends one of the ready answers, which are offered for the last delivered message only. */
  onChoose?: (choice: string) => void;
  /** Fetches fresh links to files. */
  onStaleFile?: () => void;
  /** For files that open only with credentials. */
  fileLoaderOf?: AttachedFilesProps['loaderOf'];
}

const MACHINE_NAMES = { automatic: 'Автоматическое сообщение', ai: 'Ответ ИИ' };

/** After a longer pause the speaker is named again. */
const RUN_GAP_MS = 10 * 60_000;

export function speakerOf({ kind = 'person', side, author }: ChatMessage): string | undefined {
  if (kind !== 'person') return MACHINE_NAMES[kind];
  return side === 'own' ? 'Вы' : author;
}

export function continuesRun(previous: ChatMessage, message: ChatMessage): boolean {
  const isSameSpeaker = previous.side === message.side && speakerOf(previous) === speakerOf(message);
  return isSameSpeaker && message.sentAt - previous.sentAt < RUN_GAP_MS;
}

/** A failed message waits at the end of the log, behind whatever arrives later. */
export const lastInTurn = (messages: readonly ChatMessage[]) =>
  messages.findLast(({ delivery }) => delivery !== 'failed');

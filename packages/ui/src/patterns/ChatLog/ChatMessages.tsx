import { capitalize, dateInZone, formatRelativeDay, type PlainDate } from '@medcabinet/domain';
import { memo, useState } from 'react';
import { VisuallyHidden } from '../../display/VisuallyHidden/VisuallyHidden.tsx';
import { useTimeZone } from '../../foundations/UiProvider/time-zone.ts';
import { WidgetBoundary } from '../WidgetBoundary/WidgetBoundary.tsx';
import { continuesRun, lastInTurn, speakerOf, type ChatActions, type ChatMessage } from './chat-message.ts';
import { ChatBubble } from './ChatBubble.tsx';
import * as styles from './ChatLog.css.ts';

interface RowProps extends ChatActions {
  message: ChatMessage;
  previous?: ChatMessage;
  today: PlainDate;
  isFirstUnread: boolean;
  isSilent: boolean;
}

function MessageRow({ message, previous, today, isFirstUnread, ...bubble }: RowProps) {
  const timeZone = useTimeZone();
  const day = dateInZone(message.sentAt, timeZone);
  const startsDay = !previous || day !== dateInZone(previous.sentAt, timeZone);
  const startsUnread = previous !== undefined && isFirstUnread;
  return (
    <>
      {startsDay && (
        <p className={styles.day} aria-live="off">
          {capitalize(formatRelativeDay(day, today))}
        </p>
      )}
      {startsUnread && (
        <p className={styles.unread} aria-live="off">
          Новые сообщения
        </p>
      )}
      <WidgetBoundary name="сообщение">
        <ChatBubble
          message={message}
          isContinuation={!startsDay && !startsUnread && continuesRun(previous, message)}
          {...bubble}
        />
      </WidgetBoundary>
    </>
  );
}

const Row = /* @__PURE__ */ memo(MessageRow);

interface ChatMessagesProps extends ChatActions {
  messages: readonly ChatMessage[];
  /** Only those from `start` up to, but not including, `end` are drawn. */
  start: number;
  end: number;
  /** The index of the last one that needs no announcing. */
  heardEnd: number;
  today: PlainDate;
  firstUnreadId?: string;
}

function Messages({ messages, start, end, heardEnd, firstUnreadId, onChoose, ...shared }: ChatMessagesProps) {
  const [historyEndId] = useState(messages.length > 1 ? messages.at(-1)?.id : undefined);
  const silentEnd = Math.max(
    heardEnd,
    messages.findLastIndex(({ id }) => id === historyEndId),
  );
  const last = lastInTurn(messages);
  const arrivedBeyond = messages.slice(Math.max(end, silentEnd + 1)).filter(({ side }) => side === 'other');

  return (
    <>
      {messages.slice(start, end).map((message, index) => (
        <Row
          key={message.id}
          message={message}
          previous={messages[start + index - 1]}
          isFirstUnread={message.id === firstUnreadId}
          isSilent={start + index <= silentEnd}
          onChoose={message === last ? onChoose : undefined}
          {...shared}
        />
      ))}
      {arrivedBeyond.map((message) => (
        // The log announces a new message even while the reader is far from it.
        <VisuallyHidden key={message.id} as="div">
          {[speakerOf(message), message.text || 'Вложение'].filter(Boolean).join(': ')}
        </VisuallyHidden>
      ))}
    </>
  );
}

/** Memoised, because the screen around it renders on every letter typed in the composer. */
export const ChatMessages = /* @__PURE__ */ memo(Messages);

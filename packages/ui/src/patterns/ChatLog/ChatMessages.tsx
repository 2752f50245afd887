import { capitalize, dateInZone, formatRelativeDay, type PlainDate } from '@medcabinet/domain';
import { Fragment, memo, useState } from 'react';
import { useTimeZone } from '../../foundations/UiProvider/time-zone.ts';
import { WidgetBoundary } from '../WidgetBoundary/WidgetBoundary.tsx';
import { continuesRun, lastInTurn, type ChatActions, type ChatMessage } from './chat-message.ts';
import { ChatBubble } from './ChatBubble.tsx';
import * as styles from './ChatLog.css.ts';

interface ChatMessagesProps extends ChatActions {
  messages: readonly ChatMessage[];
  today: PlainDate;
  firstUnreadId?: string;
}

function Messages({ messages, today, firstUnreadId, onChoose, ...actions }: ChatMessagesProps) {
  const timeZone = useTimeZone();
  const [historyEndId] = useState(messages.length > 1 ? messages.at(-1)?.id : undefined);
  const historyEnd = messages.findIndex(({ id }) => id === historyEndId);
  const days = messages.map(({ sentAt }) => dateInZone(sentAt, timeZone));
  const last = lastInTurn(messages);

  return messages.map((message, index) => {
    const [previous, day] = [messages[index - 1], days[index]];
    const newDay = day === days[index - 1] ? undefined : day;
    const startsUnread = previous !== undefined && message.id === firstUnreadId;
    return (
      <Fragment key={message.id}>
        {newDay && (
          <p className={styles.day} aria-live="off">
            {capitalize(formatRelativeDay(newDay, today))}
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
            isContinuation={!newDay && !startsUnread && previous !== undefined && continuesRun(previous, message)}
            isSilent={index <= historyEnd}
            onChoose={message === last ? onChoose : undefined}
            {...actions}
          />
        </WidgetBoundary>
      </Fragment>
    );
  });
}

/** Memoised, because the screen around it renders on every letter typed in the composer. */
export const ChatMessages = /* @__PURE__ */ memo(Messages);

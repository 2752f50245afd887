import { formatCount, type PlainDate } from '@medcabinet/domain';
import { ArrowDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../actions/Button/Button.tsx';
import { EmptyState } from '../EmptyState/EmptyState.tsx';
import { useFocusHeir } from '../focus-heir.ts';
import type { ChatActions, ChatMessage } from './chat-message.ts';
import { useChatScroll, type ChatStart } from './chat-scroll.ts';
import * as styles from './ChatLog.css.ts';
import { ChatMessages } from './ChatMessages.tsx';
import { ChatSkeleton } from './ChatSkeleton.tsx';

export interface ChatLogProps extends ChatActions, ChatStart {
  /** Oldest first. */
  messages: readonly ChatMessage[];
  /** The reader's day, for the «Сегодня» and «Вчера» dividers. */
  today: PlainDate;
  label?: string;
  /** Shows a skeleton while there are no messages yet. */
  isLoading?: boolean;
  /** What to do next, shown in an empty chat. */
  emptyText?: string;
  /** Give it while there is older history. It is asked for by a button, and on scrolling to the top. */
  onLoadOlder?: () => void;
  isLoadingOlder?: boolean;
  /** Follows the last message and scrolls with it. */
  footer?: ReactNode;
}

/** A scrolling conversation. It fills a parent of limited height, such as a ChatPage. */
export function ChatLog({
  messages,
  today,
  label = 'Переписка',
  isLoading,
  emptyText,
  onLoadOlder,
  isLoadingOlder,
  footer,
  firstUnreadId,
  startAtId,
  ...actions
}: ChatLogProps) {
  const { logRef, onScroll, goToEnd, unseenCount } = useChatScroll(messages, { firstUnreadId, startAtId }, () => {
    if (!isLoadingOlder) onLoadOlder?.();
  });
  const isEmpty = messages.length === 0;
  const { heirRef, notePress } = useFocusHeir<HTMLDivElement>(!onLoadOlder);

  function loadOlder() {
    notePress();
    onLoadOlder?.();
  }

  return (
    <div className={styles.frame}>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, and must do so by keyboard */}
      <div ref={logRef} className={styles.log} role="log" aria-label={label} tabIndex={0} onScroll={onScroll}>
        <div ref={heirRef} className={styles.content} tabIndex={-1}>
          {onLoadOlder && (
            <div className={styles.centred} aria-live="off">
              <Button variant="quiet" size="compact" isPending={isLoadingOlder} onPress={loadOlder}>
                Показать более ранние
              </Button>
            </div>
          )}
          {isEmpty && isLoading && <ChatSkeleton />}
          {isEmpty && !isLoading && (
            <div className={styles.empty}>
              <EmptyState drawing="chat" title="Сообщений пока нет">
                {emptyText}
              </EmptyState>
            </div>
          )}
          {!isEmpty && <ChatMessages messages={messages} today={today} firstUnreadId={firstUnreadId} {...actions} />}
          {footer && <div className={styles.footer}>{footer}</div>}
        </div>
      </div>
      {unseenCount > 0 && (
        <div className={styles.jump}>
          <Button size="compact" icon={ArrowDown} onPress={goToEnd}>
            {formatCount(unseenCount, ['новое сообщение', 'новых сообщения', 'новых сообщений'])}
          </Button>
        </div>
      )}
    </div>
  );
}

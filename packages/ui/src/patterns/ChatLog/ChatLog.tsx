import { formatCount, type PlainDate } from '@medcabinet/domain';
import { ArrowDown } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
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
  const { logRef, onScroll, goToEnd, goToEdge, unseenCount, drawn } = useChatScroll(
    messages,
    { firstUnreadId, startAtId },
    () => {
      if (!isLoadingOlder) onLoadOlder?.();
    },
  );
  const isEmpty = messages.length === 0;
  const { heirRef, notePress } = useFocusHeir<HTMLDivElement>(!onLoadOlder);

  function loadOlder() {
    notePress();
    onLoadOlder?.();
  }

  const [hasEarlier, hasLater] = [drawn.start > 0, drawn.end < messages.length];

  function jumpOnEndKey(event: KeyboardEvent) {
    if (event.key !== 'End' || !hasLater || (event.target as Element).matches('input, textarea')) return;
    event.preventDefault();
    goToEnd();
  }

  return (
    <div className={styles.frame}>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- it scrolls, and must do so by keyboard */}
      <div
        ref={logRef}
        className={styles.log}
        role="log"
        aria-label={label}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keys need a focus
        tabIndex={0}
        onScroll={onScroll}
        onKeyDown={jumpOnEndKey}
        data-has-later={hasLater || undefined}
      >
        <div ref={heirRef} className={styles.content} tabIndex={-1}>
          {(onLoadOlder || hasEarlier) && (
            <div className={styles.centred} aria-live="off">
              <Button
                variant="quiet"
                size="compact"
                isPending={isLoadingOlder}
                onPress={hasEarlier ? () => goToEdge('first') : loadOlder}
              >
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
          {!isEmpty && (
            <ChatMessages messages={messages} today={today} firstUnreadId={firstUnreadId} {...drawn} {...actions} />
          )}
          {hasLater && (
            <div className={styles.centred} aria-live="off">
              <Button variant="quiet" size="compact" onPress={() => goToEdge('last')}>
                Показать более поздние
              </Button>
            </div>
          )}
          {footer && (
            <div className={styles.footer} hidden={hasLater}>
              {footer}
            </div>
          )}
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

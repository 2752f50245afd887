import type { Conversation } from '@medcabinet/api';
import { Banner, Text } from '@medcabinet/ui';
import { useSyncExternalStore, type ReactNode } from 'react';

interface ClosedNoticeProps {
  conversation: Conversation;
  /** The way on. */
  action: ReactNode;
}

export function ClosedNotice({ conversation: { draft, uploads }, action }: ClosedNoticeProps) {
  const text = useSyncExternalStore(draft.subscribe, draft.get).trim();
  const names = useSyncExternalStore(uploads.subscribe, uploads.get).map(({ name }) => name);
  const unsent = [text, names.join(', ')].filter(Boolean).join('\n');
  return (
    <Banner tone={unsent ? 'warning' : 'neutral'} action={action}>
      {unsent ? 'Чат закрылся, пока вы писали. Это осталось неотправленным:' : 'Чат закрыт для новых сообщений.'}
      {unsent && (
        <Text tone="default" maxLines={3} multiline>
          {unsent}
        </Text>
      )}
    </Banner>
  );
}

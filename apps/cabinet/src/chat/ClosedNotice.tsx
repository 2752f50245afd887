import type { Conversation } from '@medcabinet/api';
import { Banner, ButtonLink, Text } from '@medcabinet/ui';
import { useSyncExternalStore, type ReactNode } from 'react';
import { paths } from '../app/paths.ts';

interface ClosedNoticeProps {
  conversation: Conversation;
  /** The way on. A new booking by default. */
  action?: ReactNode;
}

export function ClosedNotice({ conversation: { draft, uploads }, action }: ClosedNoticeProps) {
  const text = useSyncExternalStore(draft.subscribe, draft.get).trim();
  const names = useSyncExternalStore(uploads.subscribe, uploads.get).map(({ name }) => name);
  const unsent = [text, names.join(', ')].filter(Boolean).join('\n');
  const again = (
    <ButtonLink href={paths.booking} size="compact">
      Записаться снова
    </ButtonLink>
  );
  return (
    <Banner tone={unsent ? 'warning' : 'neutral'} action={action ?? again}>
      {unsent ? 'Чат закрылся, пока вы писали. Это осталось неотправленным:' : 'Чат закрыт для новых сообщений.'}
      {unsent && (
        <Text tone="default" maxLines={3} multiline>
          {unsent}
        </Text>
      )}
    </Banner>
  );
}

import type { Conversation } from '@medcabinet/api';
import { Banner, ButtonLink, Text } from '@medcabinet/ui';
import { useSyncExternalStore } from 'react';
import { paths } from '../app/paths.ts';

export function ClosedNotice({ conversation: { draft } }: { conversation: Conversation }) {
  const unsent = useSyncExternalStore(draft.subscribe, draft.get).trim();
  const again = (
    <ButtonLink href={paths.booking} size="compact">
      Записаться снова
    </ButtonLink>
  );
  return (
    <Banner tone={unsent ? 'warning' : 'neutral'} action={again}>
      {unsent ? 'Чат закрылся, пока вы писали. Врач не получил этот текст:' : 'Чат закрыт для новых сообщений.'}
      {unsent && (
        <Text tone="default" maxLines={3} multiline>
          {unsent}
        </Text>
      )}
    </Banner>
  );
}

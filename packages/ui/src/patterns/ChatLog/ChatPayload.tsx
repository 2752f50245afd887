import { formatMoment, type Instant } from '@medcabinet/domain';
import { Text } from '../../foundations/Text/Text.tsx';
import { useNow } from '../../foundations/UiProvider/clock.ts';
import { useTimeZone } from '../../foundations/UiProvider/time-zone.ts';
import type { ChatMessage } from './chat-message.ts';
import { ChatChoices } from './ChatChoices.tsx';
import * as styles from './ChatExtras.css.ts';

interface ChatPayloadProps {
  message: ChatMessage;
  /** Given for the last message only. */
  onChoose?: (choice: string) => void;
}

function WrittenAt({ at }: { at: Instant }) {
  return (
    <Text size="small" tone="muted">
      Написано {formatMoment(at, useNow(), useTimeZone())}, дошло позже
    </Text>
  );
}

/** A prompt is not drawn here: it runs a machine, so the app gives it as `extra`. */
export function ChatPayload({ message: { payload, side }, onChoose }: ChatPayloadProps) {
  if (payload?.kind === 'late') return <WrittenAt at={payload.writtenAt} />;
  if (payload?.kind !== 'choices') return null;
  if (side === 'other') return onChoose ? <ChatChoices choices={payload.choices} onChoose={onChoose} /> : null;
  return (
    <div className={styles.offered}>
      <Text size="small" tone="muted">
        Варианты ответа: {payload.choices.join(' · ')}
      </Text>
    </div>
  );
}

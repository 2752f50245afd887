import { Avatar } from '../../display/Avatar/Avatar.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { Card } from '../../layout/Card/Card.tsx';
import { Inline } from '../../layout/Inline/Inline.tsx';
import type { ChatMessage } from './chat-message.ts';
import { ChatChoices } from './ChatChoices.tsx';
import * as styles from './ChatExtras.css.ts';

interface ChatPayloadProps {
  message: ChatMessage;
  /** Given for the last message only. */
  onChoose?: (choice: string) => void;
}

/** A prompt is not drawn here: it runs a machine, so the app gives it as `extra`. */
export function ChatPayload({ message: { payload, side }, onChoose }: ChatPayloadProps) {
  if (payload?.kind === 'person' && side === 'other') {
    return (
      <Card>
        <Inline gap={3} wrap={false}>
          <Avatar name={payload.title} src={payload.avatarUrl} size="large" />
          <div className={styles.person}>
            <Text weight="strong">{payload.title}</Text>
            <Text size="small" tone="muted" multiline>
              {payload.texts.join('\n')}
            </Text>
          </div>
        </Inline>
      </Card>
    );
  }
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

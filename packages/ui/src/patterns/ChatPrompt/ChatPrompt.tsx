import { useId, type ReactNode } from 'react';
import { Button } from '../../actions/Button/Button.tsx';
import { Icon, type Glyph } from '../../foundations/Icon/Icon.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { Card } from '../../layout/Card/Card.tsx';
import { Inline } from '../../layout/Inline/Inline.tsx';
import type { Tone } from '../../theme/tokens.ts';
import { useFocusHeir } from '../focus-heir.ts';
import * as styles from './ChatPrompt.css.ts';

export interface ChatPromptProps<Id extends string> {
  title: string;
  icon?: Glyph;
  /** The colour of the icon. */
  tone?: Exclude<Tone, 'neutral'>;
  answers: readonly { id: Id; label: string; isPrimary?: boolean }[];
  onAnswer: (id: Id) => void;
  /** The answer that is on its way to the server. The others wait meanwhile. */
  pendingId?: Id;
  /** Replaces the buttons once the prompt is over: «Вы ответили: да». */
  outcome?: string;
  /** The question. */
  children?: ReactNode;
}

/** A question with ready answers, for a chat message's `extra`. */
export function ChatPrompt<Id extends string>({
  title,
  icon,
  tone = 'accent',
  answers,
  onAnswer,
  pendingId,
  outcome,
  children,
}: ChatPromptProps<Id>) {
  const titleId = useId();
  const { heirRef, notePress } = useFocusHeir<HTMLParagraphElement>(Boolean(outcome));

  function answer(id: Id) {
    notePress();
    onAnswer(id);
  }

  return (
    <div role="group" aria-labelledby={titleId}>
      <Card gap={3}>
        <Inline wrap={false}>
          {icon && <Icon glyph={icon} tone={tone} />}
          <Text id={titleId} weight="strong">
            {title}
          </Text>
        </Inline>
        {children && <Text as="div">{children}</Text>}
        {outcome ? (
          <p ref={heirRef} className={styles.outcome} tabIndex={-1}>
            {outcome}
          </p>
        ) : (
          <div className={styles.answers}>
            {answers.map(({ id, label, isPrimary }) => (
              <div key={id} className={styles.answer}>
                <Button
                  variant={isPrimary ? 'primary' : 'secondary'}
                  isPending={id === pendingId}
                  isDisabled={pendingId !== undefined && id !== pendingId}
                  onPress={() => answer(id)}
                >
                  {label}
                </Button>
              </div>
            ))}
          </div>
        )}
      </Card>
    </div>
  );
}

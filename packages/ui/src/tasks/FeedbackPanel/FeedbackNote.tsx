import { useEffect, useRef } from 'react';
import { Button } from '../../actions/Button/Button.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import * as styles from './FeedbackPanel.css.ts';

export interface FeedbackNoteProps {
  /** Stands over the text: «Ваша благодарность». */
  label: string;
  /** What was sent. Until then there is a button. */
  text: string | undefined;
  actionLabel: string;
  onPress: () => void;
  isQuiet?: boolean;
}

export function FeedbackNote({ label, text, actionLabel, onPress, isQuiet }: FeedbackNoteProps) {
  const sentRef = useRef<HTMLDivElement>(null);
  const wasPressed = useRef(false);

  // Not a layout effect: the page stays inert until the closed dialog's own effects have been undone.
  useEffect(() => {
    if (text && wasPressed.current && document.activeElement === document.body) sentRef.current?.focus();
  }, [text]);

  function press() {
    wasPressed.current = true;
    onPress();
  }

  if (!text) {
    return (
      <Button variant={isQuiet ? 'quiet' : 'secondary'} size="compact" onPress={press}>
        {actionLabel}
      </Button>
    );
  }
  return (
    <div ref={sentRef} className={styles.sent} tabIndex={-1}>
      <Text size="small" tone="muted">
        {label}
      </Text>
      <Text multiline>{text}</Text>
    </div>
  );
}

import { useRef } from 'react';
import { Button } from '../../actions/Button/Button.tsx';
import * as styles from './ChatExtras.css.ts';

export function ChatChoices({ choices, onChoose }: { choices: string[]; onChoose: (choice: string) => void }) {
  const group = useRef<HTMLDivElement>(null);

  function choose(choice: string) {
    // The buttons are about to go, and would take the focus with them.
    group.current?.closest<HTMLElement>('[data-message]')?.focus({ preventScroll: true });
    onChoose(choice);
  }

  return (
    <div ref={group} className={styles.choices} role="group" aria-label="Варианты ответа">
      {choices.map((choice) => (
        <Button key={choice} variant="secondary" size="compact" onPress={() => choose(choice)}>
          {choice}
        </Button>
      ))}
    </div>
  );
}

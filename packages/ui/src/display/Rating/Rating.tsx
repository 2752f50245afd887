import { Heart } from 'lucide-react';
import { ToggleButton, ToggleButtonGroup } from 'react-aria-components';
import * as styles from './Rating.css.ts';

const SCORES = [1, 2, 3, 4, 5];

export interface RatingProps {
  label?: string;
  /** From 1 to 5; nothing, or 0, while not rated. */
  value: number | null | undefined;
  /** Without it the rating is read-only. */
  onChange?: (value: number) => void;
  isDisabled?: boolean;
}

const spoken = (score: number) => `${score} из ${SCORES.length}`;

/** Five hearts. Arrow keys only move between them, because a choice is usually sent or confirmed at once. */
export function Rating({ label = 'Оценка', value, onChange, isDisabled }: RatingProps) {
  const filled = SCORES.filter((score) => score <= Math.round(value ?? 0)).length;
  const heart = (score: number) => (
    <Heart
      key={score}
      className={styles.heart}
      strokeWidth={1.75}
      data-filled={score <= filled || undefined}
      aria-hidden
    />
  );

  if (!onChange) {
    return (
      <span className={styles.readOnly} role="img" aria-label={`${label}: ${filled > 0 ? spoken(filled) : 'нет'}`}>
        {SCORES.map(heart)}
      </span>
    );
  }
  return (
    <ToggleButtonGroup className={styles.hearts} aria-label={label} isDisabled={isDisabled} selectedKeys={[filled]}>
      {SCORES.map((score) => (
        <ToggleButton
          key={score}
          id={score}
          className={styles.button}
          aria-label={spoken(score)}
          onPress={() => score !== filled && onChange(score)}
        >
          {heart(score)}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}

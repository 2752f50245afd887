import { Check } from 'lucide-react';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import * as styles from './Stepper.css.ts';

export interface StepperProps {
  /** The names of the steps, a word or two each. */
  steps: readonly string[];
  /** The index of the current step, from 0. */
  current: number;
  label?: string;
}

/** Where the reader is in a task of several steps. */
export function Stepper({ steps, current, label = 'Шаги' }: StepperProps) {
  const currentName = steps[current];
  return (
    <div className={styles.stepper}>
      <ol className={styles.steps} aria-label={label}>
        {steps.map((name, index) => (
          <li
            key={index}
            className={styles.step}
            aria-current={index === current ? 'step' : undefined}
            data-reached={index <= current || undefined}
          >
            <span className={styles.name}>
              {index < current ? <Icon glyph={Check} size="small" tone="accent" label="Пройден:" /> : `${index + 1}. `}
              {name}
            </span>
          </li>
        ))}
      </ol>
      {currentName && (
        <p className={styles.summary} aria-hidden>{`Шаг ${current + 1} из ${steps.length} · ${currentName}`}</p>
      )}
    </div>
  );
}

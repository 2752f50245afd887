import { Maximize2, Minimize2 } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import * as chrome from '../../chrome/chrome.css.ts';
import { ToolButton } from '../../chrome/ToolButton.tsx';
import { Statechart } from '../statechart/Statechart.tsx';
import * as styles from './playground.css.ts';
import type { Playback } from './use-playback.ts';

interface Props {
  playback: Playback;
  isEnlarged: boolean;
  onEnlarge: (isEnlarged: boolean) => void;
}

export function ChartPane({ playback: { run, taken, goTo }, isEnlarged, onEnlarge }: Props) {
  const id = useId();
  const bar = (chartTools: ReactNode) => (
    <div className={styles.chartBar}>
      <div className={styles.goTo}>
        <label htmlFor={id} className={styles.goToLabel}>
          Go to
        </label>
        <select
          id={id}
          className={`${chrome.select} ${styles.goToSelect}`}
          value={run.stateKey()}
          onChange={({ target }) => goTo(target.value)}
        >
          {Object.entries(run.flow.looks).map(([key, { title }]) => (
            <option key={key} value={key}>
              {title}
            </option>
          ))}
        </select>
      </div>
      {chartTools}
      <ToolButton
        label={isEnlarged ? 'Bring back the controls' : 'Enlarge the chart'}
        icon={isEnlarged ? Minimize2 : Maximize2}
        isIconOnly
        onPress={() => onEnlarge(!isEnlarged)}
      />
    </div>
  );

  return (
    <section aria-label="Statechart" className={styles.chart}>
      <Statechart flow={run.flow} stateKey={run.stateKey()} lastTaken={taken.at(-1)} onGoTo={goTo} bar={bar} />
    </section>
  );
}

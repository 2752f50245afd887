import { useEffect, useRef } from 'react';
import * as chrome from '../../chrome/chrome.css.ts';
import type { Step } from '../model/step.ts';
import { asTitle, labelOfStep, titleOf } from '../model/wording.ts';
import * as styles from './playground.css.ts';
import type { Playback } from './use-playback.ts';

/** The service that answered, or the event with what it carried. */
function sourceOf(step: Step): string {
  if (step.kind !== 'event') return step.kind === 'outcome' ? asTitle(step.service) : 'Clock';
  const { type, ...carried } = step.event;
  return [type, ...Object.values<unknown>(carried).map((value) => JSON.stringify(value))].join(' ');
}

export function EventLog({ playback: { run, taken, history, windTo } }: { playback: Playback }) {
  const { flow } = run;
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    ref.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [taken]);

  const rows = [
    { label: 'Start', to: history[0]?.from ?? run.stateKey(), source: undefined },
    ...history.map(({ step, to }) => ({ label: labelOfStep(flow, step), to, source: sourceOf(step) })),
  ];
  return (
    <div ref={ref} className={styles.scroller}>
      <ol aria-label="Event log" className={styles.log}>
        {rows.map(({ label, to, source }, length) => (
          <li key={length}>
            <button
              type="button"
              className={styles.logRow}
              title={source}
              aria-current={length === taken.length ? 'step' : undefined}
              data-undone={length > taken.length}
              onClick={() => windTo(length)}
            >
              <span className={chrome.quiet}>{length}</span>
              <span>
                {label} → {titleOf(flow, to)}
              </span>
              <span className={styles.logDetail}>{source}</span>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}

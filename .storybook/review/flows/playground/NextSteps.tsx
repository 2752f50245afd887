import { Check, Timer, X } from 'lucide-react';
import { useMemo, useRef } from 'react';
import * as chrome from '../../chrome/chrome.css.ts';
import { ToolButton } from '../../chrome/ToolButton.tsx';
import { machineOf, visibleStates } from '../model/chart.ts';
import { outcomesOf } from '../model/flow.ts';
import { nameOfStep, type Step } from '../model/step.ts';
import { asTitle, labelOfStep, titleOf } from '../model/wording.ts';
import * as styles from './playground.css.ts';
import type { Playback } from './use-playback.ts';
import type { Services } from './use-services.ts';

/** Where the flow stands, and all that can happen there. */
export function NextSteps({ playback: { run }, services }: { playback: Playback; services: Services }) {
  const { flow } = run;
  const ref = useRef<HTMLElement>(null);
  const states = useMemo(() => visibleStates(machineOf(flow).root), [flow]);
  const steps = run.possibleSteps();

  function take(step: Step) {
    // The pressed button is about to go, and the focus would go with it.
    ref.current?.focus({ preventScroll: true });
    run.take(step);
  }

  function lookOf(step: Step) {
    if (step.kind === 'wait') return { icon: Timer };
    if (step.kind === 'event') return { tone: 'move' as const };
    const gives = 'gives' in (outcomesOf(flow, step.service)[step.outcome] ?? {});
    return gives ? { icon: Check, tone: 'good' as const } : { icon: X, tone: 'bad' as const };
  }

  const groups = [
    ...run.pendingServices().map((service) => ({
      heading:
        services.answering === service
          ? `“${asTitle(service)}” is about to answer…`
          : `“${asTitle(service)}” waits for your answer`,
      steps: steps.filter((step) => step.kind === 'outcome' && step.service === service),
    })),
    { heading: 'What can happen next', steps: steps.filter(({ kind }) => kind !== 'outcome') },
  ].filter((group) => group.steps.length > 0);

  return (
    <section ref={ref} aria-label="Next steps" tabIndex={-1} className={styles.next}>
      <div className={styles.scroller}>
        <div aria-live="polite">
          <h2 className={styles.stateTitle}>{titleOf(flow, run.stateKey())}</h2>
          <p className={chrome.quiet}>{states.get(run.stateKey())?.description}</p>
        </div>
        {groups.map((group) => (
          <div key={group.heading} className={styles.group}>
            <h3 className={chrome.eyebrow}>{group.heading}</h3>
            <div className={styles.steps}>
              {group.steps.map((step) => (
                <ToolButton
                  key={nameOfStep(step)}
                  label={labelOfStep(flow, step)}
                  onPress={() => take(step)}
                  {...lookOf(step)}
                />
              ))}
            </div>
          </div>
        ))}
        {run.snapshot().status === 'done' && <p>The flow ends here. Step back or restart to try another way.</p>}
      </div>
    </section>
  );
}

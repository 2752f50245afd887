import * as chrome from '../../chrome/chrome.css.ts';
import type { Simulation } from '../model/simulation.ts';
import { asTitle } from '../model/wording.ts';
import * as styles from './playground.css.ts';

/** What each running machine remembers. */
export function MachineContext({ run }: { run: Simulation }) {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard has to be able to scroll it
    <div role="group" aria-label="Context" tabIndex={0} className={styles.scroller}>
      {run.snapshots().map(({ machine, context, value }) => (
        <div key={machine.id}>
          <h3 className={chrome.eyebrow}>
            {asTitle(machine.id)} machine, in {JSON.stringify(value).replaceAll(/["{}]/g, '').replaceAll(':', '.')}
          </h3>
          <pre className={styles.json}>{JSON.stringify(context, null, 2)}</pre>
        </div>
      ))}
    </div>
  );
}

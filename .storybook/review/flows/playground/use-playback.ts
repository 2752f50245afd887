import { useState, useSyncExternalStore } from 'react';
import type { Flow } from '../model/flow.ts';
import { plainestPathTo } from '../model/plainest-path.ts';
import { simulate, type Taken } from '../model/simulation.ts';
import type { Step } from '../model/step.ts';

function open(flow: Flow, path: Step[] | undefined, number: number, ahead: Taken[] = []) {
  const run = simulate(flow, path);
  return { run, number, ahead, openedAt: run.taken().length, wasSentHere: path !== undefined };
}

/** A simulation that can be wound back. A machine cannot run backwards, so each jump replays a path in a new one. */
export function usePlayback(flow: Flow, firstPath: Step[] | undefined) {
  const [opened, setOpened] = useState(() => open(flow, firstPath, 0));
  const { run, number, openedAt } = opened;
  const taken = useSyncExternalStore(run.subscribe, run.taken);
  const since = taken.slice(openedAt);
  const history = since.length > 0 ? taken : [...taken, ...opened.ahead];

  return {
    run,
    number,
    taken,
    /** The steps taken, and then those that were undone and can be taken again. */
    history,
    /** A reviewer who has jumped somewhere wants to look at it, so no service answers until she acts. */
    isPaused: opened.wasSentHere && since.every(({ step }) => step.kind === 'wait'),
    restart: () => setOpened(open(flow, undefined, number + 1)),
    goTo: (stateKey: string) => setOpened(open(flow, plainestPathTo(flow, stateKey), number + 1)),
    windTo: (length: number) => {
      const path = history.slice(0, length).map(({ step }) => step);
      setOpened(open(flow, path, number + 1, history.slice(length)));
    },
  };
}

export type Playback = ReturnType<typeof usePlayback>;

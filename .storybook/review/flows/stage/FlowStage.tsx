import MockDate from 'mockdate';
import { useCallback, useSyncExternalStore } from 'react';
import type { AnyEventObject } from 'xstate';
import { ScreenFrame } from '../../../../apps/cabinet/src/app/cabinet.fixtures.tsx';
import type { Simulation } from '../model/simulation.ts';

/** The cabinet's real screen for wherever the simulation stands. What is done on it becomes steps of the simulation. */
export function FlowStage({ run }: { run: Simulation }) {
  useSyncExternalStore(run.subscribe, run.taken);
  const send = useCallback((event: AnyEventObject) => void run.take({ kind: 'event', event }), [run]);
  // Countdowns read the page's clock, which has to agree with the machine's before they render.
  MockDate.set(run.now());

  return <ScreenFrame {...run.flow.scene}>{run.flow.render({ snapshot: run.snapshot(), send })}</ScreenFrame>;
}

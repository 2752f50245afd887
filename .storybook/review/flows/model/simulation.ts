import { FailureError, type Instant } from '@medcabinet/domain';
import {
  createActor,
  isMachineSnapshot,
  type AnyActorRef,
  type AnyEventObject,
  type AnyMachineSnapshot,
  type StateValue,
} from 'xstate';
import { FROZEN_NOW } from '../../../frozen-now.ts';
import { transitionId } from './chart.ts';
import { outcomesOf, type Flow } from './flow.ts';
import { createManualClock } from './manual-clock.ts';
import { stepNamed, type Step } from './step.ts';

export interface Taken {
  step: Step;
  /** State keys before and after. */
  from: string;
  to: string;
  transitions: string[];
}

const snapshotOf = (actor: AnyActorRef): unknown => actor.getSnapshot();

const childrenOf = (actor: AnyActorRef) =>
  Object.values((snapshotOf(actor) as AnyMachineSnapshot).children as Record<string, AnyActorRef>);

/** The flow's own actor, and then each machine that is running inside it. */
function machinesIn(actor: AnyActorRef): AnyActorRef[] {
  return isMachineSnapshot(snapshotOf(actor)) ? [actor, ...childrenOf(actor).flatMap(machinesIn)] : [];
}

function pathOf(value: StateValue): string {
  if (typeof value === 'string') return value;
  return Object.entries(value)
    .map(([name, inner = '']) => `${name}.${pathOf(inner)}`)
    .join('+');
}

/**
 * The real machine in a world that stands still. Services never answer and time never passes by themselves, so every
 * step is synchronous and a path replays exactly.
 */
export function simulate(flow: Flow, path: readonly Step[] = []) {
  const clock = createManualClock();
  const now = (): Instant => FROZEN_NOW + clock.elapsed();
  const listeners = new Set<() => void>();
  let taken: Taken[] = [];
  let fired: string[] = [];

  const actor = createActor(flow.createMachine({ pending: () => new Promise(() => {}), now }), {
    input: flow.input as unknown,
    clock,
    inspect: (seen) => {
      if (seen.type === '@xstate.microstep') fired.push(...seen._transitions.map(transitionId));
    },
  }).start();

  const snapshots = () => machinesIn(actor).map((each) => snapshotOf(each) as AnyMachineSnapshot);
  const stateKey = () =>
    snapshots()
      .map(({ value }) => pathOf(value as StateValue))
      .join('/');

  const invoked = () =>
    machinesIn(actor).flatMap((owner) => childrenOf(owner).map((child) => ({ service: child.id, owner })));

  /** A parent takes any event that it merely forwards, so the innermost machine that knows the event decides. */
  const takes = (event: AnyEventObject) =>
    snapshots()
      .findLast(({ machine }) => machine.events.includes(event.type))
      ?.can(event) === true && actor.getSnapshot().status === 'active';

  function apply(step: Step): boolean {
    if (step.kind === 'wait') clock.advance(step.seconds * 1000);
    if (step.kind === 'event') {
      if (!takes(step.event)) return false;
      actor.send(step.event);
    }
    if (step.kind === 'outcome') {
      const owner = invoked().find(({ service }) => service === step.service)?.owner;
      const outcome = outcomesOf(flow, step.service)[step.outcome];
      if (!owner || !outcome) return false;
      owner.send(
        'fails' in outcome
          ? { type: `xstate.error.actor.${step.service}`, error: new FailureError(outcome.fails) }
          : { type: `xstate.done.actor.${step.service}`, output: outcome.gives },
      );
    }
    return true;
  }

  /** Tells whether the step was possible. One that was not changes nothing. */
  function take(step: Step): boolean {
    const from = stateKey();
    fired = [];
    if (!apply(step)) return false;
    taken = [...taken, { step, from, to: stateKey(), transitions: fired }];
    listeners.forEach((listener) => listener());
    return true;
  }

  function possibleSteps(): Step[] {
    const root = actor.getSnapshot() as AnyMachineSnapshot;
    const moves = Object.entries(flow.moves).filter(([, { event, when }]) => takes(event) && (when?.(root) ?? true));
    const outcomes = invoked().flatMap(({ service }) =>
      Object.keys(outcomesOf(flow, service)).map((outcome) => `${service}:${outcome}`),
    );
    const timer = clock.untilNextTimer();
    const waits = timer === undefined ? [] : [`wait:${Math.ceil(timer / 1000)}`];
    return [...moves.map(([name]) => name), ...outcomes, ...waits].map((name) => stepNamed(flow, name));
  }

  // A link made before the machine changed replays as far as it still can.
  path.every(take);

  return {
    flow,
    now,
    take,
    possibleSteps,
    stateKey,
    /** The flow's own snapshot first, then those of the machines it has invoked. */
    snapshots,
    snapshot: () => actor.getSnapshot() as AnyMachineSnapshot,
    /** The ids of the services that are waiting for an outcome. */
    pendingServices: () => invoked().flatMap(({ service }) => (flow.outcomes[service] ? [service] : [])),
    hasTimer: () => clock.untilNextTimer() !== undefined,
    taken: () => taken,
    subscribe: (listener: () => void) => {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

export type Simulation = ReturnType<typeof simulate>;

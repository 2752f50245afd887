import { fromTransition } from 'xstate';
import { getAdjacencyMap } from 'xstate/graph';
import type { Flow } from './flow.ts';
import { simulate, type Taken } from './simulation.ts';
import type { Step } from './step.ts';

/** A state together with the facts on which the machine branches, and one path that leads there. */
interface Place {
  id: string;
  stateKey: string;
  isFinal: boolean;
  path: Step[];
  next: Step[];
  arrival?: Taken;
}

/** One step from one place: `path` leads to where the step is taken. */
export interface Edge extends Taken {
  path: Step[];
  fromPlace: string;
  toPlace: string;
}

export interface Exploration {
  places: Place[];
  /** Breadth first, so the first edge into anything ends a shortest path to it. */
  edges: Edge[];
}

/** A row of the adjacency map, whose own types do not carry the context through. */
interface Visit {
  state: { context: Place };
  transitions: Record<string, { state: { context: Place } }>;
}

const MAX_PLACES_VISITED = 20_000;

export function placeAfter(flow: Flow, path: Step[]): Place {
  const run = simulate(flow, path);
  const stateKey = run.stateKey();
  return {
    id: JSON.stringify([stateKey, run.hasTimer(), flow.situation?.(run.snapshot())]),
    stateKey,
    isFinal: run.snapshot().status === 'done',
    path,
    next: run.possibleSteps(),
    arrival: run.taken().at(-1),
  };
}

/**
 * `xstate/graph` alone cannot see into an invoked machine or a running timer. So what it walks is the whole
 * simulation, presented as one pure transition function.
 */
function walk(flow: Flow): Exploration {
  const whole = fromTransition(
    ({ path }: Place, { step }: { type: 'step'; step: Step }) => placeAfter(flow, [...path, step]),
    placeAfter(flow, []),
  );
  const adjacency = getAdjacencyMap(whole, {
    events: ({ context }) => context.next.map((step) => ({ type: 'step' as const, step })),
    serializeState: ({ context }) => context.id,
    limit: MAX_PLACES_VISITED,
  });

  const visited = Object.values(adjacency as unknown as Record<string, Visit>);
  return {
    places: visited.map(({ state }) => state.context),
    edges: visited.flatMap(({ state: { context: from }, transitions }) =>
      Object.values(transitions).flatMap(({ state: { context: to } }) =>
        to.arrival ? [{ ...to.arrival, path: from.path, fromPlace: from.id, toPlace: to.id }] : [],
      ),
    ),
  };
}

const explored = new WeakMap<Flow, Exploration>();

export function explore(flow: Flow): Exploration {
  const exploration = explored.get(flow) ?? walk(flow);
  explored.set(flow, exploration);
  return exploration;
}

export function shortestPathTo(flow: Flow, stateKey: string): Step[] {
  const place = explore(flow).places.find((each) => each.stateKey === stateKey);
  if (!place) throw new Error(`No path of the ${flow.id} flow reaches "${stateKey}"`);
  return place.path;
}

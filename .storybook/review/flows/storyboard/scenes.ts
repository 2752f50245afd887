import { machineOf, visibleStates } from '../model/chart.ts';
import { explore, type Edge } from '../model/explore.ts';
import type { Flow } from '../model/flow.ts';
import { plainestPathTo } from '../model/plainest-path.ts';
import { simulate } from '../model/simulation.ts';
import type { Step } from '../model/step.ts';
import { labelOfStep, titleOf } from '../model/wording.ts';

/** One state on the storyboard. */
export interface Scene {
  key: string;
  number: number;
  title: string;
  description?: string;
  isOnUsualWay: boolean;
  path: Step[];
  /** The state before it, and what happened there. The first scene has none. */
  arrival?: { from: string; label: string };
  exits: { to: string; labels: string[] }[];
}

/** Without the crash of an invoked machine, which is a bug and no turn of the story. Answers come before moves. */
function turnsOf(flow: Flow): Edge[] {
  const { edges } = explore(flow);
  return [
    ...edges.filter(({ step }) => step.kind === 'outcome' && step.service in flow.outcomes),
    ...edges.filter(({ step }) => step.kind !== 'outcome'),
  ];
}

/** The way to an end that prefers whatever the entry lists first, and never returns to a state it has left. */
function usualWay(flow: Flow): Edge[] {
  const { places } = explore(flow);
  const edges = turnsOf(flow);
  const ends = new Set(places.filter(({ isFinal }) => isFinal).map(({ id }) => id));
  const tried = new Set<string>();

  function onwards(place: string, way: Edge[]): Edge[] | undefined {
    if (ends.has(place)) return way;
    tried.add(place);
    for (const edge of edges.filter(({ fromPlace }) => fromPlace === place)) {
      const returns = edge.to !== edge.from && way.some(({ from }) => from === edge.to);
      const found = returns || tried.has(edge.toPlace) ? undefined : onwards(edge.toPlace, [...way, edge]);
      if (found) return found;
    }
    return undefined;
  }
  return onwards(places[0]?.id ?? '', []) ?? [];
}

function exitsOf(flow: Flow, key: string): Scene['exits'] {
  const leaving = turnsOf(flow).filter(({ from, to }) => from === key && to !== key);
  return [...new Set(leaving.map(({ to }) => to))].map((to) => ({
    to,
    labels: [...new Set(leaving.filter((edge) => edge.to === to).map(({ step }) => labelOfStep(flow, step)))],
  }));
}

/** Every state: first the usual way from start to end, then the rest in the machine's own order. */
export function scenesOf(flow: Flow): Scene[] {
  const states = visibleStates(machineOf(flow).root);
  const way = usualWay(flow);
  const start = simulate(flow).stateKey();
  const usual = new Set([start, ...way.map(({ to }) => to)]);

  return [...new Set([...usual, ...states.keys()])].map((key, index) => {
    const path = plainestPathTo(flow, key);
    const edge = way.find(({ from, to }) => to === key && from !== key) ?? simulate(flow, path).taken().at(-1);
    return {
      key,
      number: index + 1,
      title: titleOf(flow, key),
      description: states.get(key)?.description,
      isOnUsualWay: usual.has(key),
      path,
      arrival: edge && { from: edge.from, label: labelOfStep(flow, edge.step) },
      exits: exitsOf(flow, key),
    };
  });
}

import { placeAfter, shortestPathTo } from './explore.ts';
import type { Flow } from './flow.ts';
import type { Step } from './step.ts';

/** An unusual answer from a service counts for this many ordinary steps. */
const COST_OF_SURPRISE = 10;

const costOf = (flow: Flow, step: Step) =>
  step.kind === 'outcome' && step.outcome !== Object.keys(flow.outcomes[step.service] ?? {})[0] ? COST_OF_SURPRISE : 1;

/** Cheapest first, and no further than has been asked for so far. */
function createSearch(flow: Flow) {
  const found = new Map<string, Step[]>();
  const seen = new Set<string>();
  const queue = [{ cost: 0, path: [] as Step[] }];

  return (wanted: string) => {
    while (!found.has(wanted)) {
      const cheapest = queue.shift();
      if (!cheapest) break;
      const { id, stateKey, path, next } = placeAfter(flow, cheapest.path);
      if (seen.has(id)) continue;
      seen.add(id);
      if (!found.has(stateKey)) found.set(stateKey, path);
      queue.push(...next.map((step) => ({ cost: cheapest.cost + costOf(flow, step), path: [...path, step] })));
      queue.sort((a, b) => a.cost - b.cost);
    }
    return found.get(wanted);
  };
}

const searches = new WeakMap<Flow, ReturnType<typeof createSearch>>();

/** The way to a state with the fewest surprises. The shortest one often begins with some rare case. */
export function plainestPathTo(flow: Flow, stateKey: string): Step[] {
  const search = searches.get(flow) ?? createSearch(flow);
  searches.set(flow, search);
  return search(stateKey) ?? shortestPathTo(flow, stateKey);
}

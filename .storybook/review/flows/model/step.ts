import type { AnyEventObject } from 'xstate';
import type { Flow } from './flow.ts';

/** One thing that happens in a flow. A list of them is a path, and a path always replays to the same screen. */
export type Step =
  | { kind: 'event'; event: AnyEventObject; move?: string }
  | { kind: 'outcome'; service: string; outcome: string }
  | { kind: 'wait'; seconds: number };

/** A step in words: the name of a move, `service:outcome`, or `wait:300`. */
export function stepNamed(flow: Flow, name: string): Step {
  const [head = '', tail] = name.split(':');
  if (tail !== undefined) {
    return head === 'wait'
      ? { kind: 'wait', seconds: Number(tail) }
      : { kind: 'outcome', service: head, outcome: tail };
  }
  const move = flow.moves[head];
  if (!move) throw new Error(`The ${flow.id} flow has no move named "${name}"`);
  return { kind: 'event', event: move.event, move: head };
}

export function nameOfStep(step: Step): string {
  if (step.kind === 'event') return step.move ?? step.event.type;
  return step.kind === 'wait' ? `wait:${step.seconds}` : `${step.service}:${step.outcome}`;
}

import { StateMachine, type AnyStateMachine, type AnyStateNode, type AnyTransitionDefinition } from 'xstate';
import type { Flow } from './flow.ts';

export const machineOf = (flow: Flow) => flow.createMachine({ pending: () => new Promise(() => {}), now: () => 0 });

export function invokedMachine(node: AnyStateNode): AnyStateMachine | undefined {
  const actors: Record<string, unknown> = node.machine.implementations.actors;
  const invoked = node.invoke.map(({ src }) => (typeof src === 'string' ? actors[src] : src));
  return invoked.find((logic): logic is AnyStateMachine => logic instanceof StateMachine);
}

/** A state node with all that lies within it, invoked machines included. */
export function nodesWithin(node: AnyStateNode): AnyStateNode[] {
  const inner = [...Object.values<AnyStateNode>(node.states), invokedMachine(node)?.root];
  return [node, ...inner.flatMap((each) => (each ? nodesWithin(each) : []))];
}

export function transitionsOf(node: AnyStateNode): AnyTransitionDefinition[] {
  return [...[...node.transitions.values()].flat(), ...(node.always ?? [])];
}

/** The same for every instance of a machine: its source, its event, and its place among that event's alternatives. */
export function transitionId(transition: AnyTransitionDefinition): string {
  const { source } = transition;
  const eventType = String(transition.eventType);
  const alternatives = source.transitions.get(eventType) ?? source.always ?? [];
  return `${source.id} ${eventType || 'always'} ${alternatives.indexOf(transition)}`;
}

/** The states in which a patient can find herself, by key. A state that passes on at once is not among them. */
export function visibleStates(node: AnyStateNode, prefix = ''): Map<string, AnyStateNode> {
  const key = prefix + node.path.join('.');
  const invoked = invokedMachine(node);
  if (invoked) return visibleStates(invoked.root, `${key}/`);

  const children = Object.values<AnyStateNode>(node.states);
  if (children.length > 0) return new Map(children.flatMap((child) => [...visibleStates(child, prefix)]));

  const passesOn = node.always?.some(({ guard }) => !guard) || (node.type === 'final' && prefix !== '');
  return new Map(passesOn ? [] : [[key, node]]);
}

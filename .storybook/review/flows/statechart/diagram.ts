import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { invokedMachine, machineOf, transitionId, transitionsOf } from '../model/chart.ts';
import type { Flow } from '../model/flow.ts';
import { asTitle, durationInWords, inWords } from '../model/wording.ts';

/** One transition in words. `scope` tells apart two states that invoke the same machine. */
export interface Caption {
  text: string;
  transition: string;
  scope: string;
}

export interface Box {
  /** For a state that a patient can see, its state key. */
  key: string;
  title: string;
  kind: 'screen' | 'passing' | 'group' | 'machine';
  description?: string;
  isInitial: boolean;
  isFinal: boolean;
  service?: string;
  /** Transitions that stay within the state. They are listed in it rather than drawn as loops. */
  inner: Caption[];
  children: Box[];
}

/** All the transitions from one state to another. */
export interface Arrow {
  from: string;
  to: string;
  captions: Caption[];
  /** It leads to a state that the machine defines earlier. */
  isReturn: boolean;
}

function triggerOf(eventType: string): string {
  if (eventType.startsWith('xstate.done.')) return 'done';
  if (eventType.startsWith('xstate.error.')) return 'fails';
  if (eventType.startsWith('xstate.snapshot.')) return 'changes';
  const delay = /^xstate\.after\.([^.]+)/.exec(eventType)?.[1];
  if (delay === undefined) return asTitle(eventType);
  return `after ${Number(delay) ? durationInWords(Number(delay) / 1000) : inWords(delay)}`;
}

function textOf({ eventType, guard }: AnyTransitionDefinition): string {
  const trigger = triggerOf(String(eventType));
  if (!guard) return trigger || 'otherwise';
  const name = typeof guard === 'object' ? guard.type : typeof guard === 'string' ? guard : 'in some cases';
  return `${trigger} [${inWords(name)}]`.trim();
}

const isWithin = (key: string, outer: string) =>
  key === outer || ['.', '/'].some((mark) => key.startsWith(outer + mark));

export const holds = (box: Box, stateKey: string) => isWithin(stateKey, box.key);

/** The boxes and arrows of a flow's machine, with each invoked machine inside the state that invokes it. */
export function diagramOf(flow: Flow): { boxes: Box[]; arrows: Arrow[] } {
  const arrows = new Map<string, Arrow>();

  function connect(node: AnyStateNode, scope: string, key: string): Caption[] {
    const forwarded: unknown[] = invokedMachine(node)?.events ?? [];
    return transitionsOf(node).flatMap((transition) => {
      const target = transition.target?.[0];
      const eventType = String(transition.eventType);
      // What merely passes between a machine and the one it invokes is drawn in the latter.
      if (!target && (forwarded.includes(eventType) || eventType.startsWith('xstate.snapshot.'))) return [];
      const caption = { text: textOf(transition), transition: transitionId(transition), scope };
      const to = target ? scope + target.path.join('.') : key;
      if (isWithin(to, key) || isWithin(key, to) || !node.parent) {
        return [to === key ? caption : { ...caption, text: `${caption.text} → ${inWords(target?.key ?? '')}` }];
      }
      const captions = [...(arrows.get(`${key} ${to}`)?.captions ?? []), caption];
      arrows.set(`${key} ${to}`, { from: key, to, captions, isReturn: (target?.order ?? 0) < node.order });
      return [];
    });
  }

  const boxesIn = (node: AnyStateNode, scope: string) =>
    Object.values<AnyStateNode>(node.states).map((child) => boxOf(child, scope));

  function boxOf(node: AnyStateNode, scope: string): Box {
    const key = scope + node.path.join('.');
    const machine = invokedMachine(node);
    const inner = [...connect(node, scope, key), ...(machine ? connect(machine.root, `${key}/`, key) : [])];
    const children = machine ? boxesIn(machine.root, `${key}/`) : boxesIn(node, scope);
    const look = flow.looks[key];
    const leafKind = look ? 'screen' : 'passing';
    return {
      key,
      title: look?.title ?? asTitle(node.key),
      kind: machine ? 'machine' : children.length > 0 ? 'group' : leafKind,
      description: node.description,
      isInitial: node.parent?.initial.target[0] === node,
      isFinal: node.type === 'final',
      service: machine ? `runs the ${inWords(machine.id)} machine` : node.invoke[0] && inWords(node.invoke[0].id),
      inner,
      children,
    };
  }

  const { root } = machineOf(flow);
  const anywhere = connect(root, '', '*');
  const boxes = boxesIn(root, '');
  if (anywhere.length > 0) {
    const note = { key: '*', title: 'In any state', isInitial: false, isFinal: false, children: [] };
    boxes.push({ ...note, kind: 'passing', inner: anywhere });
  }
  return { boxes, arrows: [...arrows.values()] };
}

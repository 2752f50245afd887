import { outcomesOf, type Flow } from './flow.ts';
import type { Step } from './step.ts';

/** `SUBMIT_PHONE` and `submitPhone` both become "submit phone". */
export const inWords = (name: string) =>
  name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replace(/[_.]/g, ' ')
    .toLowerCase();

export const asTitle = (name: string) => inWords(name).replace(/^./, (letter) => letter.toUpperCase());

export const titleOf = (flow: Flow, stateKey: string) => flow.looks[stateKey]?.title ?? stateKey;

export function durationInWords(seconds: number): string {
  const parts = {
    d: Math.floor(seconds / 86_400),
    h: Math.floor(seconds / 3600) % 24,
    min: Math.floor(seconds / 60) % 60,
    s: seconds % 60,
  };
  const words = Object.entries(parts).flatMap(([unit, count]) => (count > 0 ? [`${count} ${unit}`] : []));
  return words.join(' ') || '0 s';
}

export function labelOfStep(flow: Flow, step: Step): string {
  if (step.kind === 'wait') return `Wait ${durationInWords(step.seconds)}`;
  if (step.kind === 'outcome') return outcomesOf(flow, step.service)[step.outcome]?.label ?? step.outcome;
  return flow.moves[step.move ?? '']?.label ?? asTitle(step.event.type);
}

import type { AnyEventObject } from 'xstate';
import { outcomesOf, type Flow } from '../model/flow.ts';
import { simulate } from '../model/simulation.ts';
import { nameOfStep, stepNamed, type Step } from '../model/step.ts';

/** Begins an event that is spelt out in full because no move matches it, such as one with typed text. */
const SPELT_OUT = '_';
/** A path of no steps, as opposed to no path: the flow stays on its very first screen. */
const START = 'start-here';
const MAX_STEPS = 2000;
const MAX_WAIT_SECONDS = 366 * 86_400;

function toBase64Url(text: string): string {
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCodePoint(byte));
  return btoa(bytes.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(code: string): string {
  const bytes = Uint8Array.from(atob(code.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
  return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
}

function wordFor(step: Step): string {
  if (step.kind === 'event' && !step.move) return SPELT_OUT + toBase64Url(JSON.stringify(step.event));
  return nameOfStep(step).replace(':', '-');
}

function stepFor(flow: Flow, word: string): Step {
  if (word.startsWith(SPELT_OUT)) {
    return { kind: 'event', event: JSON.parse(fromBase64Url(word.slice(1))) as AnyEventObject };
  }
  const step = stepNamed(flow, Object.hasOwn(flow.moves, word) ? word : word.replace('-', ':'));
  if (step.kind === 'wait' && !(step.seconds >= 0 && step.seconds <= MAX_WAIT_SECONDS)) throw new RangeError(word);
  if (step.kind === 'outcome' && !Object.hasOwn(outcomesOf(flow, step.service), step.outcome)) throw new Error(word);
  return step;
}

/** A path in the characters that Storybook allows in its address: `phoneForSms isRegistered-yes wait-300`. */
export const encodePath = (path: readonly Step[]) => path.map(wordFor).join(' ') || START;

/** As much of the path as can still be taken, and the number of steps that it was meant to have. */
export function decodePath(flow: Flow, code: string): { path: Step[]; length: number } {
  const words = code.split(/[ +]/).filter((word) => word !== '' && word !== START);
  const run = simulate(flow);
  const path: Step[] = [];
  for (const word of words.slice(0, MAX_STEPS)) {
    try {
      const step = stepFor(flow, word);
      if (!run.take(step) || run.snapshot().status === 'error') break;
      path.push(step);
    } catch {
      break;
    }
  }
  return { path, length: words.length };
}

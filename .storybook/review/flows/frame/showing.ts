import type { Simulation } from '../model/simulation.ts';
import type { Choices } from '../model/world.ts';

export interface Appearance {
  theme: 'light' | 'dark';
  textSize: 'normal' | 'large';
  timeZone: string;
}

/** What a frame is told to show. A new `number` starts the screen afresh, as a new simulation needs. */
export interface Showing extends Appearance {
  run: Simulation;
  number: number;
  /** A change here starts the screen afresh too, so that it reads its lists again. */
  lists?: Choices;
}

export type Show = (showing: Showing) => void;

/** By this name a story knows that it has been opened inside a review tool, to draw the screen alone. */
export const FRAME_NAME = 'flow-screen';

/** Dispatched on the iframe element, with a `Show` for its detail. */
export const FRAME_READY = 'flow-screen-ready';

import type { StoryObj } from '@storybook/react-vite';
import { FramedScreen } from '../frame/FramedScreen.tsx';
import { FRAME_NAME, type Appearance } from '../frame/showing.ts';
import { writeLink } from '../link/playground-link.ts';
import type { Flow, Look } from '../model/flow.ts';
import { Playground } from '../playground/Playground.tsx';
import { Storyboard } from '../storyboard/Storyboard.tsx';
import { textOf } from './page-text.ts';

const parameters = { layout: 'fullscreen', controls: { disable: true }, chromatic: { disableSnapshot: true } };

/** Generous on purpose: a second Storybook has to start inside the first. */
const PATIENCE = { checks: 320, everyMs: 250 };

/** Gives up quietly when the reviewer leaves: Storybook reloads the page to stop a play function that goes on. */
async function until(isMet: () => boolean, signal: AbortSignal, complaint: string) {
  for (let check = 0; !signal.aborted && !isMet(); check++) {
    if (check === PATIENCE.checks) throw new Error(complaint);
    await new Promise((resume) => {
      setTimeout(resume, PATIENCE.everyMs);
      signal.addEventListener('abort', resume);
    });
  }
}

function appearanceIn(globals: object): Appearance {
  const { theme, textSize, timeZone } = globals as Appearance;
  return { theme, textSize, timeZone };
}

const framesIn = (canvas: HTMLElement, selector: string) => [...canvas.querySelectorAll<HTMLIFrameElement>(selector)];
const textIn = (frame?: HTMLIFrameElement) => textOf(frame?.contentDocument);

export function playgroundStory(flow: Flow): StoryObj {
  return {
    parameters,
    args: writeLink({}),
    render: (_args, { globals }) =>
      window.name === FRAME_NAME ? <FramedScreen flow={flow} /> : <Playground flow={flow} {...appearanceIn(globals)} />,
    // It only watches, so that axe sees the finished page and a reviewer's link is left as it is.
    play: async ({ canvasElement, abortSignal }) => {
      if (window.name === FRAME_NAME) return;
      const isDrawn = () =>
        canvasElement.querySelector('[aria-label="Statechart"] [aria-current]') !== null &&
        Object.values(flow.looks).some(({ shows }) => shows.test(textIn(framesIn(canvasElement, 'iframe')[0])));
      await until(isDrawn, abortSignal, 'The screen or the chart is not drawn');
    },
  };
}

export function storyboardStory(flow: Flow): StoryObj {
  return {
    parameters,
    render: (_args, { globals }) => <Storyboard flow={flow} {...appearanceIn(globals)} />,
    play: async ({ canvasElement, abortSignal }) => {
      const stills = () => framesIn(canvasElement, 'iframe[srcdoc]');
      const isDrawn = ({ title, shows }: Look) =>
        stills().some((still) => still.title === title && shows.test(textIn(still)));
      const looks = Object.values(flow.looks);
      await until(
        () => stills().length === looks.length && looks.every(isDrawn),
        abortSignal,
        'Not every state has its screen',
      );
    },
  };
}

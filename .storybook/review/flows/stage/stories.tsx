import type { StoryObj } from '@storybook/react-vite';
import { useSyncExternalStore } from 'react';
import { flushSync } from 'react-dom';
import { explore, shortestPathTo, type Edge } from '../model/explore.ts';
import type { Flow } from '../model/flow.ts';
import { simulate, type Simulation } from '../model/simulation.ts';
import { nameOfStep, stepNamed, type Step } from '../model/step.ts';
import { driveStep, expectLook, expectShown } from './drive.ts';
import { FlowStage } from './FlowStage.tsx';

/** Holds the simulation that a story shows, so that its play function can drive it or put another in its place. */
function createTheatre(flow: Flow, path: Step[]) {
  let showing = { run: simulate(flow, path), number: 0 };
  let onChange: (() => void) | undefined;
  return {
    get: () => showing,
    subscribe: (listener: () => void) => {
      onChange = listener;
      return () => {};
    },
    async restartAt(other: Step[]): Promise<Simulation> {
      // A play function can start before React has subscribed, and would then press the screen that is being replaced.
      while (!onChange) await new Promise(requestAnimationFrame);
      showing = { run: simulate(flow, other), number: showing.number + 1 };
      flushSync(onChange);
      return showing.run;
    },
  };
}

type Theatre = ReturnType<typeof createTheatre>;

const theatreIn = (loaded: Record<string, unknown>) => loaded.theatre as Theatre;

function Showing({ theatre }: { theatre: Theatre }) {
  const { run, number } = useSyncExternalStore(theatre.subscribe, theatre.get);
  return <FlowStage key={number} run={run} />;
}

function staged(flow: Flow, path: () => Step[], parameters: object): StoryObj {
  return {
    parameters: { layout: 'fullscreen', ...parameters },
    loaders: [() => ({ theatre: createTheatre(flow, path()) })],
    render: (_args, { loaded }) => <Showing theatre={theatreIn(loaded)} />,
  };
}

const stepsNamed = (flow: Flow, names: string[]) => names.map((name) => stepNamed(flow, name));

/** One state, reached by its shortest path, or by `via` to show it under particular circumstances. */
export function stateStory(flow: Flow, stateKey: string, variant?: { via: string[]; shows: RegExp }): StoryObj {
  const path = () => (variant ? stepsNamed(flow, variant.via) : shortestPathTo(flow, stateKey));
  return {
    ...staged(flow, path, { flowState: `${flow.id} ${stateKey}` }),
    play: async ({ loaded }) => {
      const { run } = theatreIn(loaded).get();
      if (run.stateKey() !== stateKey) throw new Error(`The path ends in "${run.stateKey()}", not in "${stateKey}"`);
      await expectLook(run);
      if (variant) await expectShown(variant.shows);
    },
  };
}

/** A story with a name, played from the start on the real screen. A pattern among the steps must be on the screen by then. */
export function journeyStory(flow: Flow, script: (string | RegExp)[]): StoryObj {
  return {
    ...staged(flow, () => [], {}),
    play: async ({ loaded, step, userEvent }) => {
      const { run } = theatreIn(loaded).get();
      for (const line of script) {
        if (typeof line === 'string') await step(line, () => driveStep(run, stepNamed(flow, line), userEvent));
        else await step(`shows ${line}`, () => expectShown(line));
      }
    },
  };
}

/** One edge for each move or outcome in each state, and for each transition. */
function edgesToDrive(flow: Flow): Edge[] {
  const seen = new Set<string>();
  return explore(flow).edges.filter(({ from, step, transitions }) => {
    const marks = [`${from} ${nameOfStep(step)}`, ...transitions].filter((mark) => !seen.has(mark));
    marks.forEach((mark) => seen.add(mark));
    return marks.length > 0;
  });
}

/** Every generated path, each replayed to its last step, which is then taken on the real screen. */
export function generatedPathsStory(flow: Flow): StoryObj {
  return {
    ...staged(flow, () => [], { drivesFlow: flow.id, chromatic: { disableSnapshot: true } }),
    play: async ({ loaded, userEvent }) => {
      for (const { path, step } of edgesToDrive(flow)) {
        try {
          const run = await theatreIn(loaded).restartAt(path);
          await expectLook(run);
          await driveStep(run, step, userEvent);
        } catch (cause) {
          throw new Error(`On the path ${[...path, step].map(nameOfStep).join(', ')}: ${String(cause)}`, { cause });
        }
      }
    },
  };
}

import { expect, screen, waitFor, type UserEventObject } from 'storybook/test';
import { simulate, type Simulation } from '../model/simulation.ts';
import { nameOfStep, type Step } from '../model/step.ts';
import { PATIENCE } from './gestures.ts';
import { textOf } from './page-text.ts';

export async function expectShown(text: RegExp) {
  await waitFor(() => {
    if (!text.test(textOf(document))) throw new Error(`The screen does not show ${text}:\n${textOf(document)}`);
  }, PATIENCE);
}

export async function expectLook(run: Simulation) {
  const look = run.flow.looks[run.stateKey()];
  if (!look) throw new Error(`The ${run.flow.id} flow has no look for "${run.stateKey()}"`);
  await expectShown(look.shows);
}

/** Takes a step as a patient would, and checks that the screen leads where the machine alone would have gone. */
export async function driveStep(run: Simulation, step: Step, user: UserEventObject) {
  const before = run.taken().map((each) => each.step);
  const model = simulate(run.flow, before);
  if (!model.take(step)) throw new Error(`"${nameOfStep(step)}" is not possible in "${run.stateKey()}"`);

  const perform = step.kind === 'event' && step.move ? run.flow.moves[step.move]?.perform : undefined;
  if (step.kind === 'event' && perform) {
    await perform({ screen, user });
    const sent = () =>
      run
        .taken()
        .slice(before.length)
        .map((each) => each.step.kind === 'event' && each.step.event.type);
    await waitFor(() => expect(sent()).toContain(step.event.type), PATIENCE);
  } else {
    run.take(step);
  }
  await expect(run.stateKey()).toBe(model.stateKey());
  await expectLook(run);
}

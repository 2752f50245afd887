import type { Hands } from '../model/flow.ts';

type Gesture = (hands: Hands) => Promise<unknown>;

/** Generous on purpose: it catches a hang and never measures speed. */
export const PATIENCE = { timeout: 20_000 };

export const click =
  (role: 'button' | 'radio' | 'checkbox' | 'option' | 'link', name: string | RegExp): Gesture =>
  async ({ screen, user }) =>
    user.click(await screen.findByRole(role, { name }, PATIENCE));

export const press = (name: string | RegExp) => click('button', name);

/** Replaces what the field holds, as pasting over it does. */
export const fill =
  (label: string | RegExp, text: string): Gesture =>
  async ({ screen, user }) => {
    await user.clear(await screen.findByLabelText(label, { selector: 'input, textarea' }, PATIENCE));
    await user.paste(text);
  };

export const inTurn =
  (...gestures: Gesture[]): Gesture =>
  async (hands) => {
    for (const gesture of gestures) await gesture(hands);
  };

export const USUAL_LATENCY_MS = 1000;
export const LATENCIES_MS = [0, 300, USUAL_LATENCY_MS, 3000, 10_000];

/** In place of an outcome's name, which never has a hyphen: the service waits for the reviewer. */
export const ASK_ME = 'ask-me';

/** The name of the chosen outcome, for each service or list whose outcome is not the usual one. */
export type Choices = Record<string, string>;

export const usualOf = (outcomes: object = {}) => Object.keys(outcomes)[0] ?? ASK_ME;

/** Going back to the usual outcome removes the choice, so that a link holds only what differs. */
export function withChoice(choices: Choices, name: string, outcome: string, outcomes?: object): Choices {
  const entries = Object.entries({ ...choices, [name]: outcome });
  return Object.fromEntries(entries.filter(([each]) => each !== name || outcome !== usualOf(outcomes)));
}

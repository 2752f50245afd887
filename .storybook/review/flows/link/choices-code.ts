import { withChoice, type Choices } from '../model/world.ts';

/** Choices in the characters that Storybook allows in its address: `confirmCode-spent requestCode-ask-me`. */
export const encodeChoices = (choices: Choices = {}) =>
  Object.entries(choices)
    .map((pair) => pair.join('-'))
    .join(' ');

/** `offered` has the outcomes of each service or list, the usual one first. A word that names none is left out. */
export function decodeChoices(code = '', offered: Record<string, object> = {}) {
  let choices: Choices | undefined;
  let isWhole = true;
  for (const word of code.split(/[ +]/).filter(Boolean)) {
    const [, name = '', outcome = ''] = /^(\w+)-(.+)$/.exec(word) ?? [];
    const outcomes = Object.hasOwn(offered, name) ? offered[name] : undefined;
    if (outcomes && Object.hasOwn(outcomes, outcome)) choices = withChoice(choices ?? {}, name, outcome, outcomes);
    else isWhole = false;
  }
  return { choices, isWhole };
}

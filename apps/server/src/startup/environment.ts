import { StartupError } from './startup-error.ts';

export type Environment = Record<string, string | undefined>;

/** The first choice is the default. */
export function readChoice<const Choice extends string>(
  env: Environment,
  name: string,
  choices: [Choice, ...Choice[]],
) {
  const choice = choices.find((each) => each === (env[name] || choices[0]));
  if (!choice) throw new StartupError(`${name} must be ${choices.join(' or ')}, not ${JSON.stringify(env[name])}.`);
  return choice;
}

export function readWholeNumber(
  env: Environment,
  name: string,
  fallback: number,
  [min, max]: [number, number],
): number {
  const text = env[name] || String(fallback);
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new StartupError(`${name} must be a whole number from ${min} to ${max}, not ${JSON.stringify(text)}.`);
}

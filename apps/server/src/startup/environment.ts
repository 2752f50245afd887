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

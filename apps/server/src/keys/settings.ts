import { StartupError } from '../startup/startup-error.ts';

const MIN_LENGTH = 32;
/** Catches a placeholder such as 32 zeros. A random key, even in hex, practically never has fewer. */
const MIN_DISTINCT_CHARACTERS = 8;

export const HOW_TO_MAKE_SECRET = 'make one with "openssl rand -hex 32"';

/** The value is never repeated. */
export function readSecret(name: string, text: string | undefined): string | undefined {
  if (!text) return undefined;
  if (text.length >= MIN_LENGTH && new Set(text).size >= MIN_DISTINCT_CHARACTERS) return text;
  throw new StartupError(`${name} must be at least ${MIN_LENGTH} random characters: ${HOW_TO_MAKE_SECRET}.`);
}

import { space } from '../theme/tokens.ts';

/** The side padding that keeps the messages and the composer in one column of a readable width. */
export const chatInset = `max(${space[3]}, 3%, (100% - 48rem) / 2)`;

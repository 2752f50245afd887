import { paths } from '../app/paths.ts';

export const remindersPath = `${paths.profile}/notifications`;

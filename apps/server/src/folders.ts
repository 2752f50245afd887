import { resolve } from 'node:path';

// This file and the bundle both lie one level below the package, so the same paths serve source and build.
const fromPackage = (path: string) => resolve(import.meta.dirname, '..', path);

export const folders = {
  migrations: fromPackage('migrations'),
  cabinet: fromPackage('../cabinet/dist'),
  desk: fromPackage('../desk/dist'),
};

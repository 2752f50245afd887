import { paths } from '../app/paths.ts';

export const familyPaths = {
  add: `${paths.family}/add`,
  member: (id: number) => `${paths.family}/${id}`,
};

import { basePath } from './base.ts';

/** A page's whole address, for where the router does not reach: a calendar file or a new page load. */
export const addressOf = (path: string) => location.origin + basePath() + path.slice(1);

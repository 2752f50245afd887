import type { Flow } from '../model/flow.ts';

/** Every `*.flow.tsx` file here is an entry: adding the file is all that registers a flow. */
export const flows: Flow[] = Object.values(
  import.meta.glob<Record<string, Flow>>('./**/*.flow.tsx', { eager: true }),
).flatMap((file) => Object.values(file));

import { dateInZone, trackers, type ImportedMetric } from '@medcabinet/domain';
import { diaryPaths } from '../diary/diary-paths.ts';

const SIX_DAYS_MS = 6 * 86_400_000;

export const importPath = (id: number) => `${diaryPaths.imports}/${id}`;

/** The chart at the last of the imported dates. */
export function chartPath({ metric, from, to }: ImportedMetric, timeZone: string): string {
  const period = new URLSearchParams({
    type: to - from < SIX_DAYS_MS ? 'week' : 'month',
    date: dateInZone(to, timeZone),
  });
  return `${diaryPaths.tracker(trackers[metric].slug)}?${period}`;
}

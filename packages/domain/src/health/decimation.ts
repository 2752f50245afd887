/**
 * The indices worth drawing between `from` and `to` (excluded): each bucket's lowest and highest sample, so that no
 * peak is lost, and one unreadable sample where it has any, so that no gap is bridged. Buckets are counted from the
 * start of the record, which keeps the trace from shimmering while it pans.
 */
export function decimate(samples: ArrayLike<number>, from: number, to: number, samplesPerBucket: number): number[] {
  const size = Math.max(1, Math.floor(samplesPerBucket) || 1);
  const kept: number[] = [];
  for (let start = Math.floor(Math.max(0, from) / size) * size; start < Math.min(to, samples.length); start += size) {
    let [lowest, highest, gap] = [-1, -1, -1];
    let [least, greatest] = [Infinity, -Infinity];
    const end = Math.min(start + size, samples.length);
    for (let index = start; index < end; index++) {
      const value = samples[index] ?? NaN;
      if (!Number.isFinite(value)) {
        gap = index;
        continue;
      }
      if (value < least) [lowest, least] = [index, value];
      if (value > greatest) [highest, greatest] = [index, value];
    }
    for (const index of [lowest, highest, gap].sort((one, other) => one - other)) {
      if (index >= 0 && index !== kept.at(-1)) kept.push(index);
    }
  }
  return kept;
}

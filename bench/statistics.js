/** By nearest rank, so the result is a value that was measured. */
export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export const median = (values) => percentile(values, 0.5);

/** Runs `measureOnce`, which resolves to named numbers, several times in turn, and gives the median of each. */
export async function medians(measureOnce, usualRuns = 5) {
  const runs = Math.max(1, Number(process.env.BENCH_RUNS) || usualRuns);
  const samples = [];
  for (let run = 0; run < runs; run++) samples.push(await measureOnce(run));
  return Object.fromEntries(Object.keys(samples[0]).map((name) => [name, median(samples.map((each) => each[name]))]));
}

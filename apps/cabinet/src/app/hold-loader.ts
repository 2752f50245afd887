const LEAST_SHOWN_MS = 500;

/** For work that puts a spinner up as it starts: settles as `work` does, but not so soon that the spinner flashes. */
export function holdLoader<Result>(work: Promise<Result>): Promise<Result> {
  const shown = new Promise((resolve) => setTimeout(resolve, LEAST_SHOWN_MS));
  return work.finally(() => shown);
}

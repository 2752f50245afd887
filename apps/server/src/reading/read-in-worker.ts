import fastq from 'fastq';
import type { Caps, FileKind, Reading, ReadingOptions, Source } from './readers.ts';
import { runWorker } from './run-worker.ts';

const USUAL_CAPS: Caps = { seconds: 45, megabytes: 768 };
const WORKERS_AT_ONCE = 2;
/** A waiting file that is given as bytes is held in memory. */
const MAX_WAITING = 16;

export class ReadersBusy extends Error {}

const queue = fastq.promise(runWorker, WORKERS_AT_ONCE);

/** Reads a file in a process of its own, so that no file can stall the server or use up its memory. */
export async function readInWorker<Kind extends FileKind>(
  kind: Kind,
  source: Source<Kind>,
  options: ReadingOptions,
  caps: Partial<Caps> = {},
): Promise<Reading<Kind>> {
  if (queue.length() >= MAX_WAITING) throw new ReadersBusy();
  return (await queue.push({ job: { kind, source, options, caps: { ...USUAL_CAPS, ...caps } } })) as Reading<Kind>;
}

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fastq from 'fastq';
import type { Caps } from '../reading/readers.ts';
import { runWorker } from '../reading/run-worker.ts';
import type { FileFindings, MeasurementOptions, MeasurementSink } from './measurements.ts';
import type { Part, WorkerOptions } from './read-in-parts.ts';

/** The seconds are those between two batches or steps of progress; the limits on size bound the whole. */
const CAPS: Caps = { seconds: 90, megabytes: 768 };
/** Two, so that a small table need not wait for somebody's ten years. */
const WORKERS_AT_ONCE = 2;

/** Its own, so that an import never holds up an ECG, a lab report or an x-ray. */
const queue = fastq.promise(runWorker, WORKERS_AT_ONCE);

/**
 * Reads a file of any supported format in a capped process. Throws `UnreadableFile` with the cause, what the sink
 * threw, or the signal's reason. Once it has settled, no call of the sink is under way.
 */
export async function readMeasurements(
  path: string,
  options: MeasurementOptions,
  sink: MeasurementSink,
  signal?: AbortSignal,
): Promise<FileFindings> {
  // Made and removed here, because the worker may be killed at any moment.
  const scratch = await mkdtemp(join(tmpdir(), 'medcabinet-import-'));
  const given: WorkerOptions = { ...options, scratch };
  function onPart(sent: unknown) {
    const part = sent as Part;
    return typeof part === 'number' ? sink.progress(part) : sink.add(part);
  }
  try {
    const job = { kind: 'measurements', source: path, options: given, caps: CAPS } as const;
    return (await queue.push({ job, onPart, signal })) as FileFindings;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

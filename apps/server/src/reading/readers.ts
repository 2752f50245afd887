export interface ReadingOptions {
  /** In which a time without a zone is read. */
  timeZone: string;
}

/**
 * What the worker can run. Each is loaded only when asked for, takes a `Buffer` or, for files too large to hold, a path,
 * and returns or resolves to what `structuredClone` can carry.
 */
export const readers = {
  dicom: async () => (await import('../dicom/read-dicom.ts')).readDicom,
  ecg: async () => (await import('../ecg/read-recording.ts')).readRecording,
  lab: async () => (await import('../lab/read-report.ts')).readLabReport,
  report: async () => (await import('../report/pdf/draw-report.ts')).drawSerialized,
} satisfies Record<string, () => Promise<(source: never, options: ReadingOptions) => unknown>>;

/** These hand over what they find in parts, through a third argument. */
export const streamingReaders = {
  measurements: async () => (await import('../imports/read-in-parts.ts')).readInParts,
};

export type FileKind = keyof typeof readers;

type Reader<Kind extends FileKind> = Awaited<ReturnType<(typeof readers)[Kind]>>;

export type Source<Kind extends FileKind> = Parameters<Reader<Kind>>[0] extends string ? string : Uint8Array;

export type Reading<Kind extends FileKind> = Awaited<ReturnType<Reader<Kind>>>;

export interface Caps {
  seconds: number;
  /** Resident memory of the whole process: heap, buffers, WebAssembly and native libraries. */
  megabytes: number;
}

export interface Job {
  kind: FileKind | keyof typeof streamingReaders;
  source: Uint8Array | string;
  options: ReadingOptions;
  caps: Caps;
}

export type Outcome = { reading: unknown } | { refusal: string } | { fault: unknown };

/** What the worker sends: any number of parts, each answered with `taken`, and then an outcome. */
export type Report = { part: unknown } | Outcome;

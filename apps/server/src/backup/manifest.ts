import { z } from 'zod';
import { StartupError } from '../startup/startup-error.ts';

export const MANIFEST = 'manifest.json';

/** Raise it when an older release would misread an archive, and go on reading the earlier formats. */
export const FORMAT = 1;

const manifestSchema = z.object({
  format: z.literal(FORMAT),
  createdAt: z.string(),
  migration: z.number(),
  /** The names of each table's columns, in the order of a row's values. */
  tables: z.record(z.string(), z.array(z.string())),
  sequences: z.array(z.object({ name: z.string(), value: z.string(), isUsed: z.boolean() })),
});

export type Manifest = z.infer<typeof manifestSchema>;

export function parseManifest(text: string): Manifest {
  const given: unknown = JSON.parse(text);
  const { format } = z.object({ format: z.number() }).parse(given);
  if (format > FORMAT) {
    throw new StartupError(
      `It has format ${format}, and this release reads up to ${FORMAT}. Upgrade medcabinet first.`,
    );
  }
  return manifestSchema.parse(given);
}

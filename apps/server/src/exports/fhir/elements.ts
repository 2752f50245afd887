import { offsetMinutesAt, type DateRange, type Instant, type PlainDate } from '@medcabinet/domain';

/** FHIR allows no empty string, list or object, so what is unknown is left `undefined`. */
export interface Resource {
  resourceType: 'Patient' | 'Observation' | 'MedicationStatement' | 'DiagnosticReport';
  id: string;
  [element: string]: unknown;
}

/** What every part of one bundle shares. */
export interface BundleScope {
  personId: number;
  timeZone: string;
  today: PlainDate;
  /** All of the diary, if absent. */
  period: DateRange | undefined;
  /** The same UUID for the same name, in every export from this server. */
  idOf: (name: string) => string;
  subject: { reference: string };
}

export const urlOf = (id: string) => `urn:uuid:${id}`;

export const loinc = (...codes: string[]) => codes.map((code) => ({ system: 'http://loinc.org', code }));

/** A code of one of HL7's own systems. */
export const hl7Concept = (system: string, code: string) => ({
  coding: [{ system: `http://terminology.hl7.org/CodeSystem/${system}`, code }],
});

/** `unit` is for a reader, and `ucum` for a program. */
export const quantity = (value: number, unit: string, ucum?: string) => ({
  value,
  unit: unit || undefined,
  ...(ucum && { system: 'http://unitsofmeasure.org', code: ucum }),
});

/** With the patient's offset, so that a morning reading is still a morning one to its reader. */
export function dateTimeOf(at: Instant, timeZone: string): string {
  const offset = offsetMinutesAt(at, timeZone);
  const clock = new Date(at + offset * 60_000).toISOString().slice(0, 19);
  return `${clock}${offset < 0 ? '-' : '+'}${new Date(Math.abs(offset) * 60_000).toISOString().slice(11, 16)}`;
}

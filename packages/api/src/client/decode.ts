import { createFailure, FailureError } from '@medcabinet/domain';
import type * as z from 'zod/mini';

/** A reply as the decoder hands it over: any enum may also be `unknown`. */
export type Tolerated<Value> = Value extends string
  ? string extends Value
    ? Value
    : Value | 'unknown'
  : Value extends object
    ? { [Key in keyof Value]: Tolerated<Value[Key]> }
    : Value;

/** Where a reply left the contract. It never holds a value, because values may be health data. */
export interface Discrepancy {
  path: string;
  problem: 'unknownField' | 'unknownValue' | 'badField' | 'badRow' | 'badReply';
}

export type ReportDiscrepancy = (discrepancy: Discrepancy) => void;

const BAD = Symbol('bad');

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function readObject(shape: z.core.$ZodShape, value: unknown, path: string, report: ReportDiscrepancy) {
  if (!isRecord(value)) return BAD;
  for (const name of Object.keys(value)) {
    if (!Object.hasOwn(shape, name)) report({ path: `${path}.${name}`, problem: 'unknownField' });
  }
  const fields = Object.entries(shape).map(
    ([name, field]) => [name, read(field, value[name], `${path}.${name}`, report)] as const,
  );
  return fields.some(([, field]) => field === BAD) ? BAD : Object.fromEntries(fields);
}

function read(schema: z.core.$ZodType, value: unknown, path: string, report: ReportDiscrepancy): unknown {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  const tolerate = <Instead>(problem: Discrepancy['problem'], instead: Instead) => {
    report({ path, problem });
    return instead;
  };
  switch (def.type) {
    case 'object':
      return readObject(def.shape, value, path, report);
    case 'array':
      if (!Array.isArray(value)) return BAD;
      return value.flatMap((row) => {
        const decoded = read(def.element, row, `${path}[]`, report);
        return decoded === BAD ? tolerate('badRow', []) : [decoded];
      });
    case 'optional': {
      const decoded = value === undefined ? undefined : read(def.innerType, value, path, report);
      return decoded === BAD ? tolerate('badField', undefined) : decoded;
    }
    case 'nullable':
      return value === null ? null : read(def.innerType, value, path, report);
    case 'enum':
      return Object.values<unknown>(def.entries).includes(value) ? value : tolerate('unknownValue', 'unknown');
    default:
      return (schema as z.ZodMiniType).safeParse(value).success ? value : BAD;
  }
}

/** Schemas are strict, but one strange field or row from a back end must not blank a patient's screen. */
export function decode<Schema extends z.ZodMiniType>(
  schema: Schema,
  value: unknown,
  name: string,
  report: ReportDiscrepancy,
): Tolerated<z.output<Schema>> {
  const decoded = read(schema, value, name, report);
  if (decoded !== BAD) return decoded as Tolerated<z.output<Schema>>;
  report({ path: name, problem: 'badReply' });
  throw new FailureError(createFailure('badReply'));
}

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

// Plain loops and no closures: a reply may hold a month of readings, or half a million samples.
function readObject(shape: z.core.$ZodShape, value: unknown, path: string, report: ReportDiscrepancy) {
  if (!isRecord(value)) return BAD;
  for (const name in value) {
    if (!Object.hasOwn(shape, name)) report({ path: `${path}.${name}`, problem: 'unknownField' });
  }
  const fields: Record<string, unknown> = {};
  let isBad = false;
  for (const name in shape) {
    fields[name] = read(shape[name] as z.core.$ZodType, value[name], `${path}.${name}`, report);
    isBad ||= fields[name] === BAD;
  }
  return isBad ? BAD : fields;
}

function readRows(element: z.core.$ZodType, value: unknown, path: string, report: ReportDiscrepancy) {
  if (!Array.isArray(value)) return BAD;
  const { def } = (element as z.core.$ZodTypes)._zod;
  const inner = def.type === 'nullable' ? def.innerType._zod.def : def;
  const takesAnyNumber = inner.type === 'number' && !('check' in inner) && !inner.checks?.length;
  if (takesAnyNumber && value.every((row) => Number.isFinite(row) || (row === null && inner !== def)))
    return value as unknown[];
  const rows = [];
  for (const row of value) {
    const decoded = read(element, row, `${path}[]`, report);
    if (decoded === BAD) report({ path, problem: 'badRow' });
    else rows.push(decoded);
  }
  return rows;
}

function read(schema: z.core.$ZodType, value: unknown, path: string, report: ReportDiscrepancy): unknown {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  switch (def.type) {
    case 'object':
      return readObject(def.shape, value, path, report);
    case 'array':
      return readRows(def.element, value, path, report);
    case 'optional': {
      const decoded = value === undefined ? undefined : read(def.innerType, value, path, report);
      if (decoded !== BAD) return decoded;
      report({ path, problem: 'badField' });
      return undefined;
    }
    case 'nullable':
      return value === null ? null : read(def.innerType, value, path, report);
    case 'enum':
      if (Object.values<unknown>(def.entries).includes(value)) return value;
      report({ path, problem: 'unknownValue' });
      return 'unknown';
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

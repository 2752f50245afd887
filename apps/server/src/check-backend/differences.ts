import type * as z from 'zod/mini';
import { isRecord } from '../calls/validation.ts';

/** Where a reply leaves the contract. It names kinds of values and never a value, which may be personal. */
export interface Difference {
  path: string;
  expected: string;
  found: string;
}

export const NO_SUCH_FIELD = 'no such field';

/** A map may be keyed by a phone, a date or a person's name. */
const fieldName = (key: string) => (/^(?!.*\d{3})[a-z_]\w{0,59}$/i.test(key) ? key : '*');

const pathOf = (keys: PropertyKey[]) =>
  `reply${keys.map((key) => (typeof key === 'number' ? '[]' : `.${fieldName(String(key))}`)).join('')}`;

function kindOf(value: unknown): string {
  if (value === undefined) return 'nothing';
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : typeof value;
}

function expectationOf(issue: z.core.$ZodIssue): string {
  if (issue.code === 'invalid_type') return issue.expected;
  if (issue.code === 'invalid_value') return issue.values.map((value) => JSON.stringify(value)).join(' or ');
  if (issue.code === 'too_small') return `${issue.origin} of at least ${issue.minimum}`;
  if (issue.code === 'too_big') return `${issue.origin} of at most ${issue.maximum}`;
  if (issue.code === 'invalid_format') return `string in the format ${issue.pattern ?? issue.format}`;
  if (issue.code !== 'invalid_union') return 'another value';
  return [...new Set(issue.errors.flat().map(expectationOf))].join(' or ') || 'another value';
}

function describe(issue: z.core.$ZodIssue, reply: unknown, within: PropertyKey[]): Difference[] {
  const keys = [...within, ...issue.path];
  const at = (path: PropertyKey[], expected: string) => {
    const step = (value: unknown, key: PropertyKey): unknown =>
      isRecord(value) || Array.isArray(value) ? Reflect.get(value, key) : undefined;
    return { path: pathOf(path), expected, found: kindOf(path.reduce(step, reply)) };
  };
  if (issue.code === 'unrecognized_keys') return issue.keys.map((key) => at([...keys, key], NO_SUCH_FIELD));
  // Of several forms, the one that got past its own type tells most.
  const entered =
    issue.code === 'invalid_union' &&
    issue.errors.find((form) => form.every(({ path, code }) => path.length > 0 || code === 'unrecognized_keys'));
  return entered ? entered.flatMap((inner) => describe(inner, reply, keys)) : [at(keys, expectationOf(issue))];
}

/** The same difference in many rows is given once. */
export function differencesOf(schema: z.ZodMiniType, reply: unknown): Difference[] {
  const all = schema.safeParse(reply).error?.issues.flatMap((issue) => describe(issue, reply, [])) ?? [];
  return [...new Map(all.map((difference) => [JSON.stringify(difference), difference])).values()];
}

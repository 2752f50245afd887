import fc from 'fast-check';

/** `npm run test:release` runs the same seeded properties through more cases. */
export const runs = (inCi: number) => ({ numRuns: import.meta.env.MODE === 'release' ? inCi * 4 : inCi });

export const oddText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.constantFrom('', ' ', '\0', 'а\0', '\ud800', '%', '\\', "'; --", '(', '***:', 'я'.repeat(300), '@', 'ß'),
  fc.constantFrom('2027-02-30', '0000-01-01', '9999-12-31', '24:00', '__proto__', 'constructor'),
);

const oddNumber = fc.constantFrom(
  0,
  -1,
  1.5,
  2 ** 31 - 1,
  2 ** 31,
  2 ** 53 - 1,
  1e300,
  -2_208_988_800,
  253_402_214_400,
);

export const oddValue = fc.oneof(
  oddText,
  oddNumber,
  fc.jsonValue({ maxDepth: 2 }),
  fc.constant(undefined),
  fc.record({ search: oddText }),
  fc.tuple(oddNumber, oddNumber),
);

type Tree = Record<string, unknown>;

const isTree = (value: unknown): value is Tree =>
  typeof value === 'object' && value !== null && !(value instanceof File);

/** Every place in a value, with each list's first item standing for the rest. */
function placesIn(value: unknown): { path: string[]; value: unknown }[] {
  if (!isTree(value)) return [];
  return Object.entries(Array.isArray(value) ? value.slice(0, 1) : value).flatMap(([key, child]) => [
    { path: [key], value: child },
    ...placesIn(child).map((place) => ({ ...place, path: [key, ...place.path] })),
  ]);
}

function replaced(tree: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined || !isTree(tree)) return value;
  return Object.assign(Array.isArray(tree) ? [...tree] : { ...tree }, { [key]: replaced(tree[key], rest, value) });
}

/** The input with one place spoilt, at any depth. A value of the right type is the likelier, as it gets past the schema. */
export function spoilt(input: Tree, otherFields: string[] = []) {
  const blanks = Object.fromEntries([...otherFields, 'constructor'].map((name) => [name, undefined]));
  return fc.constantFrom(...placesIn({ ...blanks, ...input })).chain(({ path, value }) => {
    const alike = { string: oddText, number: oddNumber }[typeof value as string];
    return fc.oneof(alike ?? oddValue, oddValue).map((odd) => replaced(input, path, odd) as Tree);
  });
}

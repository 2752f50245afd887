import { haveSamePixels, markDifference } from './pixels.js';

/**
 * The pictures that are `changed`, `new` or `removed` between two sets, in order of name.
 * There is no threshold: a changed digit is a few dozen pixels, and a changed token may be one level of one channel.
 */
export async function findChanges(expected, actual) {
  const changes = [];
  for (const name of [...new Set([...expected.keys(), ...actual.keys()])].toSorted((a, b) => a.localeCompare(b))) {
    const [before, after] = [expected.get(name), actual.get(name)];
    if (!before || !after) {
      changes.push({ name, status: after ? 'new' : 'removed', before, after });
    } else if (!(await haveSamePixels(before, after))) {
      changes.push({ name, status: 'changed', before, after, ...(await markDifference(before, after)) });
    }
  }
  return changes;
}

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { RECORD_NAME } from './record.ts';

/** `{metric}/day` is declared for every metric, but the specification reads a day of caffeine by `caffeine-drink/get`. */
const STAND_INS = { 'caffeine/day': 'caffeine-drink/get' };

const declarationsIn = (tree) =>
  Object.values(tree).flatMap((entry) => ('origin' in entry ? entry : declarationsIn(entry)));

/** As on the server, a request belongs to the matching path with the fewest parameters. */
function operationOf(operations, request) {
  const parametersOf = ({ path }) => path.split('{').length;
  return declarationsIn(operations)
    .filter(({ method, path }) => new RegExp(`^${method} ${path.replaceAll(/\{\w+\}/g, '[^/]+')}$`).test(request))
    .toSorted((a, b) => parametersOf(a) - parametersOf(b))[0];
}

const declarationOf = ({ operations, chatOperations, healthEvents }, call) =>
  declarationsIn(healthEvents).find(({ id }) => id === call) ??
  declarationsIn(chatOperations).find(({ id, document }) => id === call || document === call) ??
  operationOf(operations, call);

/** The sweep only opens pages, so it counts as no journey. */
function callsOfJourneys(results) {
  return readdirSync(results)
    .filter((folder) => !folder.startsWith('sweep-'))
    .map((folder) => join(results, folder, RECORD_NAME))
    .filter((file) => existsSync(file))
    .flatMap((file) => JSON.parse(readFileSync(file, 'utf8')));
}

test('every call that the specification names is made by some journey @release', async () => {
  // Imported here, so that the other tests can be listed before the packages are built.
  const { operations, chatOperations, healthEvents } = await import('@medcabinet/api/contract');
  const contract = { operations, chatOperations, healthEvents };
  const calls = new Set(callsOfJourneys(test.info().project.outputDir));
  const made = new Set([...calls].map((call) => declarationOf(contract, call)?.id));
  const named = declarationsIn(contract).filter(({ origin }) => origin !== 'extension');

  expect(named.length).toBeGreaterThan(150);
  expect(named.map(({ id }) => STAND_INS[id] ?? id).filter((id) => !made.has(id))).toEqual([]);
});

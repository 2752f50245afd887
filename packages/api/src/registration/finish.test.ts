import { expect, it } from 'vitest';
import { patient } from '../fixtures/sample-data.ts';
import { clientAnswering, json } from '../testing/fake-back-end.ts';
import { finishRegistration } from './finish.ts';

const name = { firstName: 'Анна', lastName: 'Демидова', countryCode: '643' };
const everything = { ...name, sex: 'female', birthDate: '1958-03-15', email: 'anna@example.org' };
const newcomer = { ...patient, first_name: '-', last_name: '-', without_pass: true };

it.each([
  ['a newcomer with every answer', newcomer, everything, 'POST /api/v1/register'],
  ['a newcomer who fills in the rest later', newcomer, name, 'PUT /api/v1/profile'],
  ['a repeat after a lost reply', { ...patient, without_pass: true }, everything, 'PUT /api/v1/profile'],
  ['an older account with a password', { ...newcomer, without_pass: false }, everything, 'PUT /api/v1/profile'],
])('saves %s by the call that takes it', async (_case, stored, changes, write) => {
  const { client, requests } = clientAnswering(({ method }) => json(method === 'POST' ? {} : stored));
  await finishRegistration(client, changes);
  expect(requests.filter(({ method }) => method !== 'GET').map(({ method, path }) => `${method} ${path}`)).toEqual([
    write,
  ]);
});

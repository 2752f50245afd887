import { composeAddress, failureOf } from '@medcabinet/domain';
import { expect, it, vi } from 'vitest';
import { searchCountries } from '../addresses/calls.ts';
import { readStoredAddress, toStoredAddress } from '../addresses/wire.ts';
import { createClient } from '../client/client.ts';
import { operations as calls } from '../contract.ts';
import { fixtureOptions } from '../fixtures/fixture-options.ts';
import { answer, dropConnection, refuse } from '../fixtures/handlers.ts';
import { patient } from '../fixtures/sample-data.ts';
import { loadProfile, saveProfile } from './calls.ts';

const clientWith = (...replies) => createClient(fixtureOptions({ replies }));

const read = (fields) => loadProfile(clientWith(answer(calls.profile, { ...patient, ...fields })));

it.each([
  [[0, 'Ж', false], 'female'],
  [[1, 'М', true], 'male'],
  [[null, undefined, 'X'], undefined],
])('reads the sex %j as %s', async (forms, sex) => {
  for (const form of forms) expect((await read({ sex: form })).sex).toBe(sex);
});

it.each([
  ['15.03.1958', '1958-03-15'],
  ['1958-03-15T00:00:00+10:00', '1958-03-15'],
  [-372_384_000, '1958-03-15'],
  [0, '1970-01-01'],
  ['0000-00-00', undefined],
])('reads the birth date %j as %s', async (wire, date) => {
  expect((await read({ date_of_birth: wire })).birthDate).toBe(date);
});

it.each([
  [643, '643'],
  ['51', '051'],
  [[{ value: 398, label: 'Казахстан' }], '398'],
  [[643], '643'],
  [[], undefined],
  ['', undefined],
])('reads the country %j as %s', async (wire, code) => {
  expect((await read({ country_code: wire })).countryCode).toBe(code);
});

it.each([
  [null, undefined],
  ['  ', undefined],
  ['null', undefined],
  ['{}', undefined],
  ['[1]', undefined],
  ['{"region":{"na', undefined],
  ['{"fullAddressString":"г Тверь, ул. Сов', 'г Тверь, ул. Сов'],
  ['деревня Простоквашино, 3', 'деревня Простоквашино, 3'],
  ['"Берёзки", участок "5"', '"Берёзки", участок "5"'],
  ['"{\\"fullAddressString\\":\\"г Тверь\\"}"', 'г Тверь'],
  ['{"city":{"description":"г Тверь"},"street":"ул Мира","house":{"name":5}}', 'г Тверь, ул Мира, д. 5'],
])('reads the stored address %j as %j', (stored, text) => {
  expect(readStoredAddress(stored)?.text).toBe(text);
});

it('gets back every part of an address that it stored', () => {
  const address = composeAddress({
    place: 'г Орёл',
    region: 'Орловская обл',
    city: 'г Орёл',
    postalCode: '302000',
    street: 'ул. "Мира"',
    house: '5',
    flat: '17',
  });
  expect(readStoredAddress(toStoredAddress(address))).toEqual(address);
});

it('sends female as 0, a cleared field as empty, and nothing else', async () => {
  const update = vi.fn(() => patient);
  const changes = {
    sex: 'female',
    middleName: '',
    birthDate: null,
    address: null,
    additionalEmails: ['Ivan@почта.рф'],
  };
  await saveProfile(clientWith(answer(calls.updateProfile, update)), changes);
  expect(update.mock.calls[0][0]).toStrictEqual({
    sex: 0,
    middle_name: '',
    date_of_birth: null,
    address: '',
    additional_emails: ['ivan@xn--80a1acny.xn--p1ai'],
  });
});

it('gives refused fields their clean names', async () => {
  const errors = { date_of_birth: ['Рано'], 'additional_phones.1': ['Занят'], snils: ['Нужен'] };
  const failure = await saveProfile(clientWith(refuse(calls.updateProfile, 422, { errors })), {}).catch(failureOf);
  expect(failure.fields).toEqual({ birthDate: 'Рано', 'additionalPhones.1': 'Занят', snils: 'Нужен' });
});

it('finds a country while the directory is down', async () => {
  expect(await searchCountries(clientWith(dropConnection(calls.countries)), 'казах')).toMatchObject([{ code: '398' }]);
});

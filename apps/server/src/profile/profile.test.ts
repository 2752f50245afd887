import { mkdtemp, rm, truncate, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { operations } from '@medcabinet/api/contract';
import { describe, expect, onTestFinished, test } from 'vitest';
import { importFile } from '../addresses/import-file.ts';
import { readPlaces } from '../addresses/read-places.ts';
import { replacePlaces } from '../addresses/replace-places.ts';
import { lockFolder } from '../database/folder-lock.ts';
import { openClinic } from '../testing/clinic.ts';
import { persons } from './tables.ts';
import { isHolderOf } from './holder.ts';

const clinic = await openClinic();
const { anna, visitor } = clinic;
const { db } = clinic.services;
const { profile, updateProfile } = operations;

describe('the profile', () => {
  test('keeps what is left out and clears what is sent empty', async () => {
    const patient = await clinic.addPatient();
    const filled = {
      first_name: 'Әлия',
      last_name: 'О’Нил',
      middle_name: 'Нұрғали',
      sex: 0,
      date_of_birth: '1958-03-15',
      country_code: 51,
      address: 'Ереван',
    };
    await patient.read(updateProfile, filled);
    expect(await patient.read(updateProfile, {})).toMatchObject(filled);
    await patient.read(updateProfile, { middle_name: '', date_of_birth: null, address: '' });
    expect(await patient.read(profile)).toMatchObject({
      ...filled,
      middle_name: null,
      date_of_birth: null,
      address: '',
    });
  });

  test('refuses every bad field at once, and saves none of the rest', async () => {
    const before = await anna.read(profile);
    const { status, body } = await anna.call(updateProfile, {
      first_name: ' ',
      last_name: 'R2D2',
      middle_name: 'Петровна',
      date_of_birth: '2027-03-11',
      country_code: 999,
      email: 'other@example.org',
      additional_phones: ['79000000011', '7900'],
      additional_emails: [1, 2, 3, 4, 5, 6].map((n) => `${n}@example.org`),
    });
    expect([status, body.errors]).toEqual([
      422,
      {
        first_name: ['Обязательно для заполнения'],
        last_name: [expect.stringMatching(/^Недопустимые символы/)],
        date_of_birth: ['Дата не может быть в будущем'],
        country_code: ['Такой страны нет в справочнике'],
        email: [expect.stringMatching(/по коду/)],
        'additional_phones.1': [expect.stringMatching(/не хватает цифр/)],
        additional_emails: [expect.stringMatching(/не больше 5/)],
      },
    ]);
    expect(await anna.read(profile)).toEqual(before);
  });

  test('takes a baby born today in Kamchatka while it is still yesterday in Moscow', async () => {
    const patient = await clinic.addPatient();
    clinic.travel(4 * 3_600_000);
    expect((await patient.call(updateProfile, { date_of_birth: '2027-03-11' })).status).toBe(200);
  });

  test('never refuses a stored value that is sent back', async () => {
    const patient = await clinic.addPatient();
    await db
      .update(persons)
      .set({ firstName: 'Я', additionalPhones: ['5070'] })
      .where(isHolderOf(patient.id));
    expect((await patient.call(updateProfile, { first_name: 'Я', additional_phones: ['5070'] })).status).toBe(200);
  });

  test('keeps a typed e-mail unconfirmed, and each additional contact once', async () => {
    const patient = await clinic.addPatient();
    const saved = await patient.read(updateProfile, {
      email: 'Anna@example.org',
      additional_phones: ['79000000011', patient.phone, '79000000011'],
      additional_emails: ['Ivan@почта.рф', 'ivan@xn--80a1acny.xn--p1ai', 'anna@example.org'],
    });
    expect(saved).toMatchObject({
      email: 'anna@example.org',
      is_email_confirmed: false,
      additional_phones: ['79000000011'],
      additional_emails: ['ivan@xn--80a1acny.xn--p1ai'],
    });
    expect((await anna.read(profile)).is_email_confirmed).toBe(true);
  });
});

test('the directory has every country, and 20 phone codes at a time', async () => {
  expect((await visitor.read(operations.countries)).total).toBe(249);
  expect((await visitor.read(operations.phoneCodes)).data).toHaveLength(20);
  expect((await visitor.read(operations.phoneCodes, { search: '+7' })).data).toEqual([
    { id: 643, cn: 'Россия', pc: '7', pm: '+7(XXX)XXX-XXXX' },
    { id: 398, cn: 'Казахстан', pc: '7', pm: '+7(XXX)XXX-XXXX' },
  ]);
});

describe('addresses', () => {
  const found = async (search) =>
    (await anna.read(operations.addresses, { search })).data.map((row) => row.fullAddressString);

  test.each([
    ['ОРЕЛ', 'Орловская обл, г Орёл'],
    ['город королев', 'Московская обл, г Королёв'],
    ['ростов на дону', 'Ростовская обл, г Ростов-на-Дону'],
    ['владимир', 'Владимирская обл, г Владимир'],
    ['СПб', 'г Санкт-Петербург'],
    ['гор', 'Респ Алтай, г Горно-Алтайск'],
    ['%', undefined],
  ])('the built-in list answers %j first with %s', async (search, address) => {
    expect((await found(search))[0]).toBe(address);
  });

  test('an import replaces the list, adds nothing the second time, and leaves the list when it fails', async () => {
    onTestFinished(() => replacePlaces(db, []));
    const { places } = readPlaces(
      Buffer.from('region,city,population\nКировская,Котельнич,9\nКировская,Кировград,5\nКалужская,Киров,1'),
    );
    const ranked = ['Калужская, Киров', 'Кировская, Кировград', 'Кировская, Котельнич'];
    await replacePlaces(db, places);
    await replacePlaces(db, places);
    expect([await found('КИРОВ'), await found('москва')]).toEqual([ranked, []]);
    await expect(replacePlaces(db, [places[0], places[0]])).rejects.toThrow('insert');
    expect(await found('киров')).toEqual(ranked);
  });

  test('an import names a missing file, a huge one and a database held by a running server', async () => {
    const dataDir = await mkdtemp(join(tmpdir(), 'medcabinet-import-'));
    onTestFinished(() => rm(dataDir, { recursive: true }));
    const file = join(dataDir, 'cities.csv');
    await expect(importFile(file, { dataDir })).rejects.toThrow(/no such file.*list is unchanged/);
    await writeFile(file, 'city\nТверь\n');
    onTestFinished(await lockFolder(dataDir));
    await expect(importFile(file, { dataDir })).rejects.toThrow(/running medcabinet.*Stop it, import/);
    await truncate(file, 64 * 2 ** 20 + 1);
    await expect(importFile(file, { dataDir })).rejects.toThrow(/larger than 64 MB/);
  });
});

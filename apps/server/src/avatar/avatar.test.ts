import { readdir } from 'node:fs/promises';
import { operations } from '@medcabinet/api/contract';
import { MEGABYTE } from '@medcabinet/domain';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { openClinic } from '../testing/clinic.ts';

const clinic = await openClinic();
const { origin, visitor } = clinic;

const picture = (width = 900, height = 600) => sharp({ create: { width, height, channels: 3, background: '#0b6b63' } });
const jpeg = await picture().jpeg().toBuffer();
const send = (user, content, field = 'avatar') =>
  user.call(operations.sendAvatar, { [field]: new File([content], 'фото.jpg') });
const linkOf = async (user) => origin + (await user.read(operations.profile)).avatar_path;

async function countStored() {
  const entries = await readdir(clinic.filesFolder, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).length;
}

test.each(['jpeg', 'png', 'webp', 'gif'])('a %s becomes a square JPEG with no metadata', async (format) => {
  const patient = await clinic.addPatient();
  await send(
    patient,
    await picture()
      .withExif({ IFD3: { GPSLatitudeRef: 'N' } })
      .toFormat(format)
      .toBuffer(),
  );
  const response = await fetch(await linkOf(patient));
  const stored = await sharp(await response.arrayBuffer()).metadata();

  expect([stored.format, stored.width, stored.height, stored.exif]).toEqual(['jpeg', 512, 512, undefined]);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-type': 'image/jpeg',
    'x-content-type-options': 'nosniff',
    'content-security-policy': expect.stringContaining('sandbox'),
  });
});

test('a link expires, opens no other file, and is renewed by the next profile', async () => {
  const patient = await clinic.addPatient();
  await send(patient, jpeg);
  const link = await linkOf(patient);
  const statusOf = async (address) => (await fetch(address)).status;
  const altered = [
    link.replace(/files\/(\d+)/, (_, id) => `files/${Number(id) + 1}`),
    link.replace('expired=', 'expired=9'),
    link.replace(/&signature.*/, ''),
  ];
  expect(await Promise.all([link, ...altered].map(statusOf))).toEqual([200, 410, 410, 410]);

  clinic.travel(30 * 60_000);
  expect([await statusOf(link), await statusOf(await linkOf(patient))]).toEqual([410, 200]);
});

test('replacing and removing leave no file behind, even for uploads that race', async () => {
  const patient = await clinic.addPatient();
  const before = await countStored();
  await Promise.all([send(patient, jpeg), send(patient, jpeg), send(patient, jpeg)]);
  expect(await countStored()).toBe(before + 2);

  const link = await linkOf(patient);
  await patient.read(operations.sendAvatar, { avatar: null });
  expect([await countStored(), (await fetch(link)).status]).toEqual([before, 404]);
  expect(await patient.read(operations.profile)).toMatchObject({ avatar_path: null, avatar_thumb: null });
});

test.each([
  ['a drawing named as a photo', '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', /не JPEG/],
  ['an empty file', '', /не JPEG/],
  ['half a photo', jpeg.subarray(0, 200), /повреждён/],
  ['too many pixels', await picture(8000, 7000).jpeg({ quality: 1 }).toBuffer(), /мегапикселей/],
])('%s is refused with its cause', async (_, content, cause) => {
  const { status, body } = await send(clinic.anna, content);
  expect([status, body.errors?.avatar[0]]).toEqual([422, expect.stringMatching(cause)]);
});

test('5 MB is taken, and one byte more is not', async () => {
  const padded = (size) => Buffer.concat([jpeg], size);
  expect((await send(clinic.boris, padded(5 * MEGABYTE))).status).toBe(200);
  expect(await send(clinic.boris, padded(5 * MEGABYTE + 1))).toMatchObject({
    status: 413,
    body: { message: expect.stringMatching(/5\sМБ/) },
  });
});

test('a file is refused from a visitor, under another name, and by a call that takes none', async () => {
  const file = new File([jpeg], 'фото.jpg');
  const outcomes = [
    await send(visitor, jpeg),
    await send(clinic.anna, jpeg, 'photo'),
    await visitor.call(operations.login, { file }),
  ];
  expect(outcomes.map(({ status }) => status)).toEqual([401, 422, 415]);
});

import { readdir } from 'node:fs/promises';
import { chatOperations, operations } from '@medcabinet/api/contract';
import { MEGABYTE } from '@medcabinet/domain';
import { eq } from 'drizzle-orm';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { removeExpired } from '../auth/remove-expired.ts';
import { DAY_MS, openClinic } from '../testing/clinic.ts';
import { removeUnattached } from './attachments.ts';
import { DAILY_QUOTA } from './quota.ts';
import { files } from './tables.ts';

const clinic = await openClinic();
const { anna, boris, doctor, services } = clinic;
const { id: chatId } = await anna.book();

const bytes = (latin1) => Buffer.from(latin1, 'latin1');
const send = (user, name, content, type = '') =>
  user.call(operations.uploadFile, { file: new File([content], name, { type }) });
const upload = async (user, name, content = 'Гемоглобин 128', type = '') =>
  (await send(user, name, content, type)).body;
const open = (link, headers = {}) => fetch(clinic.origin + link, { headers });
const say = (user, input) => user.call(chatOperations.sendMessage, { chatId, text: '', ...input });
const onDisk = async () =>
  (await readdir(clinic.filesFolder, { recursive: true, withFileTypes: true })).filter((each) => each.isFile()).length;
const picture = (width, height) => sharp({ create: { width, height, channels: 3, background: 'teal' } });

describe('uploading', () => {
  test('takes exactly 20 MB, and refuses one byte more or none at all', async () => {
    expect(await upload(anna, 'снимок.dcm', Buffer.alloc(20 * MEGABYTE))).toMatchObject({ size: 20 * MEGABYTE });
    const before = await onDisk();
    expect(await send(anna, 'снимок.dcm', Buffer.alloc(20 * MEGABYTE + 1))).toMatchObject({
      status: 413,
      body: { message: expect.stringMatching(/20.МБ/) },
    });
    expect((await upload(anna, 'пусто.txt', '')).errors.file[0]).toContain('пустой');
    expect(await onDisk()).toBe(before);
  });

  test.each([
    ['Windows', 'MZ\x90\0\x03\0\0\0'],
    ['Linux', '\x7fELF\x02\x01\x01'],
    ['macOS', '\xcf\xfa\xed\xfe\x07\0\0\x01'],
    ['shell', '#!/bin/sh\necho'],
    ['Android', 'PK\x03\x04\x14\0AndroidManifest.xml'],
    ['installer', `\xd0\xcf\x11\xe0${'\0'.repeat(600)}\x84\x10\x0c\0\0\0\0\0\xc0\0\0\0\0\0\0\x46`],
  ])('refuses a program under any name: %s', async (_, content) => {
    const { status, body } = await send(anna, 'анализ.pdf', bytes(content), 'application/pdf');
    expect([status, body.errors.file[0]]).toEqual([422, expect.stringContaining('программа')]);
  });

  test.each(['отчёт.bat', 'отчёт.EXE.', 'отчёт.ex\u202ee'])('refuses the name of a program: %j', async (name) => {
    expect((await send(anna, name, 'echo')).status).toBe(422);
  });

  test.each([
    ['фото.jpg', '%PDF-1.7\n', 'application/pdf', 'document'],
    ['снимок', `${'\0'.repeat(128)}DICM`, 'application/dicom', 'dcm'],
    ['IMG.HEIC', '\0\0\0\x18ftypheic', 'image/heic', 'image'],
    ['кашель.mp3', 'ID3\x04\0', 'audio/mpeg', 'audio'],
    ['кашель.m4a', '\0\0\0\x18ftypmp42', 'audio/mp4', 'audio'],
    ['походка.mp4', '\0\0\0\x18ftypmp42', 'video/mp4', 'video'],
    ['выписка.docx', 'PK\x03\x04\x14\0word/document.xml', 'application/octet-stream', 'document'],
    ['блокнот.txt', '\xff\xfe\x14\x040\x04', 'application/octet-stream', 'document'],
    ['ясно.txt', '\xff\xf1\xed\xee', 'application/octet-stream', 'document'],
    ['запись.mp3', '\xff\xfb\x90\0', 'audio/mpeg', 'audio'],
    ['заметка.txt', 'MZ RF, prikaz 965n', 'application/octet-stream', 'document'],
  ])('finds the type of %s from its bytes', async (name, content, type, fileType) => {
    expect(await upload(anna, name, bytes(content), 'image/png')).toMatchObject({ type, fileType, preview: null });
  });

  test('makes a small upright preview of a photo, and keeps the photo as it came', async () => {
    const photo = await picture(3000, 1500).withMetadata({ orientation: 6 }).jpeg().toBuffer();
    const { src, preview } = await upload(anna, 'горло.jpg', photo);
    const shown = await sharp(await (await open(preview)).arrayBuffer()).metadata();
    expect([shown.width, shown.height]).toEqual([360, 720]);
    expect(photo.equals(Buffer.from(await (await open(src)).arrayBuffer()))).toBe(true);
  });

  test('stops at the daily quota, which is one account’s alone and is back the next day', async () => {
    const patient = await clinic.addPatient();
    const { id } = await upload(patient, 'первый.txt');
    await services.db
      .update(files)
      .set({ size: DAILY_QUOTA.bytes - 2 })
      .where(eq(files.id, id));
    expect((await send(patient, 'второй.txt', 'ab')).status).toBe(200);
    expect(await send(patient, 'третий.txt', 'a')).toMatchObject({
      status: 429,
      body: { message: expect.stringContaining('За сутки') },
    });
    expect((await send(boris, 'чужой.txt', 'a')).status).toBe(200);
    clinic.travel(DAY_MS);
    expect((await send(await clinic.signIn(patient.id), 'третий.txt', 'a')).status).toBe(200);
  });
});

describe('serving', () => {
  test.each([
    ['страница.html', '<!doctype html><script>alert(1)</script>', 'text/html'],
    ['рисунок.svg', '<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>', 'image/svg+xml'],
    ['фото.png', '<html><script>alert(1)</script>', 'image/png'],
  ])('gives %s only as an inert download', async (name, content, claimedType) => {
    const { src, preview } = await upload(anna, name, content, claimedType);
    expect(preview).toBeNull();
    expect(Object.fromEntries((await open(src)).headers)).toMatchObject({
      'content-type': 'application/octet-stream',
      'content-disposition': expect.stringMatching(/^attachment;/),
      'x-content-type-options': 'nosniff',
      'content-security-policy': "default-src 'none'; base-uri 'none'; frame-ancestors 'none'; sandbox",
    });
  });

  test('keeps a Cyrillic name, whatever signs are in it', async () => {
    const name = 'Анализ "Пётр" (№1); 5%.pdf';
    const stored = await upload(anna, name);
    const header = (await open(stored.src)).headers.get('content-disposition');
    const [, encoded] = /^attachment; filename="[\w .()-]+"; filename\*=UTF-8''([\w%.-]+)$/.exec(header);
    expect([stored.name, decodeURIComponent(encoded)]).toEqual([name, name]);
  });

  test('shortens a name that no disk would take, keeping its extension', async () => {
    expect((await upload(anna, `${'я'.repeat(400)}.pdf`)).name).toMatch(/^[я…]{116}\.pdf$/);
  });

  test.each([
    ['bytes=2-4', 206, 'bytes 2-4/10', '234'],
    ['bytes=7-', 206, 'bytes 7-9/10', '789'],
    ['bytes=-2', 206, 'bytes 8-9/10', '89'],
    ['bytes=8-99', 206, 'bytes 8-9/10', '89'],
    ['bytes=-99', 206, 'bytes 0-9/10', '0123456789'],
    ['bytes=10-', 416, 'bytes */10', ''],
    ['bytes=-0', 416, 'bytes */10', ''],
    ['bytes=5-2', 200, null, '0123456789'],
    ['bytes=0-1,4-5', 200, null, '0123456789'],
  ])('answers the range %s, so that a recording can be wound', async (range, ...expected) => {
    const reply = await open((await upload(anna, 'цифры.txt', '0123456789')).src, { range });
    expect([reply.status, reply.headers.get('content-range'), await reply.text()]).toEqual(expected);
  });
});

describe('attaching', () => {
  test('a message may be a file alone, and reading it again gives a link in place of the expired one', async () => {
    const { id } = await upload(anna, 'анализ.txt');
    const { body: sent } = await say(anna, { files: [id] });
    clinic.travel(30 * 60_000);
    expect((await open(sent.files[0].src)).status).toBe(410);
    const [file] = (await doctor.chat(chatId)).at(-1).files;
    expect([file.name, await (await open(file.src)).text()]).toEqual(['анализ.txt', 'Гемоглобин 128']);
  });

  test('takes only one’s own unsent uploads, and posts nothing otherwise', async () => {
    const [own, used, strangers] = [
      await upload(anna, 'а.txt'),
      await upload(anna, 'б.txt'),
      await upload(boris, 'в.txt'),
    ];
    await say(anna, { files: [used.id] });
    const { length } = await anna.chat(chatId);
    for (const id of [strangers.id, used.id, 999_999]) {
      expect(await say(anna, { text: 'Вот', files: [own.id, id] })).toMatchObject({
        status: 422,
        body: { errors: { files: [expect.stringContaining('Прикрепите его заново')] } },
      });
    }
    expect(await anna.chat(chatId)).toHaveLength(length);
    expect((await say(anna, { files: [own.id] })).status).toBe(200);
  });

  test('takes ten files but not eleven, and a repeat of the message once', async () => {
    const ids = [];
    for (let number = 0; number < 11; number++) ids.push((await upload(anna, `${number}.txt`)).id);
    expect((await say(anna, { files: ids })).status).toBe(422);
    const ten = { files: ids.slice(0, 10), code: 'ten' };
    const [first, repeat] = [await say(anna, ten), await say(anna, ten)];
    expect([first.body.files.length, repeat.body]).toEqual([10, first.body]);
    expect((await say(anna, { files: [] })).status).toBe(422);
  });

  test('what nothing has named within a week is swept with its preview, and the rest stays', async () => {
    const forgotten = await upload(anna, 'забыто.png', await picture(8, 8).png().toBuffer());
    const kept = await upload(anna, 'отправлено.txt');
    await say(anna, { files: [kept.id] });
    const remains = async () =>
      (await services.db.select().from(files)).filter(({ id }) => [forgotten.id, kept.id].includes(id)).length;

    await removeExpired(services);
    expect(await remains()).toBe(2);
    const later = { ...services, now: () => services.now() + 7 * DAY_MS };
    await removeUnattached(later);
    const statuses = [forgotten.src, forgotten.preview, kept.src].map(async (link) => (await open(link)).status);
    expect(await Promise.all(statuses)).toEqual([404, 404, 200]);
    expect(await onDisk()).toBe(await services.db.$count(files));
  });
});

test('only staff offer ready answers, and at least two different ones', async () => {
  const question = { text: 'Есть температура?', choices: [' Да', 'Нет'] };
  expect(JSON.parse((await say(doctor, question)).body.additionalPayload)).toEqual({
    type: 'select',
    values: ['Да', 'Нет'],
  });
  expect((await say(anna, question)).status).toBe(422);
  for (const choices of [['Да'], ['Да', 'Да '], ['Да', ' ']]) {
    expect((await say(doctor, { ...question, choices })).status).toBe(422);
  }
});

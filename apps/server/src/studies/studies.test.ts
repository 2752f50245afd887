import { readdir } from 'node:fs/promises';
import { operations as calls } from '@medcabinet/api/contract';
import { toWaveFile } from '@medcabinet/domain';
import { eq } from 'drizzle-orm';
import sharp from 'sharp';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { seedStudies } from '../demo/studies.ts';
import { areas } from '../desk/tables.ts';
import { grants } from '../observers/tables.ts';
import { persons } from '../profile/tables.ts';
import { sendDue } from '../reminders/send-due.ts';
import { openClinic } from '../testing/clinic.ts';
import { plantStudy } from '../testing/studies.ts';
import { readStudy } from './stored-studies.ts';

const clinic = await openClinic();
const { services, doctor, admin, origin } = clinic;
const colleague = await clinic.addSpecialist(1);

async function newPatient() {
  const user = await clinic.addPatient();
  const clientId = (await user.read(calls.profile)).id;
  const own = (call, input = {}) => user.read(call, { clientId, ...input });
  const send = (call, content, name) => user.call(call, { clientId, file: new File([content], name) });
  return { ...user, clientId, own, send, plant: (kind) => plantStudy(services, clientId, kind) };
}

const picture = (width = 400, height = 300) => sharp({ create: { width, height, channels: 3, background: '#fff' } });
const sound = toWaveFile(new Float32Array(4000).fill(0.1), 8000);
const download = async (path) => Buffer.from(await (await fetch(origin + path)).arrayBuffer());
const storedFiles = async () =>
  (await readdir(clinic.filesFolder, { recursive: true })).filter((name) => name.length > 2);
const waitingIds = async (user) => (await user.read(calls.deskStudies, { only: 'waiting' })).data.map(({ id }) => id);

describe('a photo of a birthmark', () => {
  test('is stored upright, with no metadata, and waits with no result', async () => {
    const patient = await newPatient();
    const blackLeft = {
      input: { create: { width: 100, height: 300, channels: 3, background: '#000' } },
      left: 0,
      top: 0,
    };
    const original = await picture()
      .composite([blackLeft])
      .withMetadata({ orientation: 6 })
      .withExifMerge({ IFD0: { Artist: 'Secret' }, IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '55/1 45/1 0/1' } })
      .withXmp('<x:xmpmeta xmlns:x="adobe:ns:meta/">Secret</x:xmpmeta>')
      .jpeg()
      .toBuffer();
    expect(await sharp(original).metadata()).toMatchObject({ orientation: 6, exif: expect.any(Buffer) });
    const { id } = (
      await patient.send(calls.uploadBirthmark, Buffer.concat([original, Buffer.from('Secret')]), 'a.jpg')
    ).body;

    const [listed] = await patient.own(calls.birthmarks);
    expect([listed.id, listed.disease, listed.review.author]).toEqual([id, undefined, null]);
    const photo = await download((await patient.own(calls.birthmarkPhoto, { id })).filePath);
    for (const stored of [photo, await download(listed.review.thumbnail)]) {
      const { exif, xmp, iptc, icc, orientation } = await sharp(stored).metadata();
      expect([exif, xmp, iptc, icc, orientation].filter(Boolean)).toEqual([]);
      expect(stored.includes('Secret')).toBe(false);
    }
    const { data, info } = await sharp(photo).greyscale().raw().toBuffer({ resolveWithObject: true });
    expect([info.width, info.height, data[299] < 20, data.at(-300) > 230]).toEqual([300, 400, true, true]);
  });

  test.for([
    ['HEIC', async () => Buffer.from('\0\0\0\x18ftypheic\0\0\0\0', 'latin1'), /формате HEIC/],
    ['GIF', () => picture().gif().toBuffer(), /файла GIF/],
    ['PDF', async () => '%PDF-1.7', /файла PDF/],
    ['SVG', async () => '<svg xmlns="http://www.w3.org/2000/svg"/>', /не фотография/],
    ['half a file', async () => (await picture().png().toBuffer()).subarray(0, 300), /повреждён/],
    ['an icon', () => picture(64, 64).png().toBuffer(), /слишком маленькое/],
    ['nothing', async () => '', /пустой/],
  ])('is refused by its cause when it is %s', async ([, make, cause]) => {
    const patient = await newPatient();
    const { status, body } = await patient.send(calls.uploadBirthmark, await make(), 'фото.jpg');
    expect([status, body.errors.file]).toEqual([422, [expect.stringMatching(cause)]]);
    expect(await patient.own(calls.birthmarks)).toEqual([]);
  });
});

describe('a recording of a cough', () => {
  test('is one study however often it is sent, until it is rejected', async () => {
    const patient = await newPatient();
    const send = async () => (await patient.send(calls.uploadCough, sound, 'кашель.wav')).body;
    const { id } = await send();
    const files = await storedFiles();
    expect(await send()).toEqual({ id, isRepeat: true });
    expect(await storedFiles()).toEqual(files);
    const [{ status, audios }] = await patient.own(calls.coughs);
    expect([status, audios]).toEqual(['pending', [{ id, name: 'кашель.wav', size: sound.length }]]);
    expect((await download((await patient.own(calls.coughAudio, { id })).filePath)).equals(sound)).toBe(true);

    await doctor.read(calls.deskReviewStudy, { id, rejection: 'noisyAudio', comment: 'Выключите телевизор' });
    expect((await send()).isRepeat).toBe(false);
    expect(await patient.own(calls.coughs)).toMatchObject([
      { status: 'pending' },
      { status: 'noisy_audio', commentary: { text: 'Выключите телевизор' } },
    ]);
  });

  test.for([
    ['text.mp3', 'просто текст'.repeat(200), /не аудиозапись/],
    ['voice.m4a', `#!AMR\n${'a'.repeat(2000)}`, /AMR/],
    ['header.wav', sound.subarray(0, 44), /слишком короткая/],
    ['cough.doc', sound, /Подходят только MP3/],
  ])('named %s is refused by its cause', async ([name, content, cause]) => {
    const { status, body } = await (await newPatient()).send(calls.uploadCough, content, name);
    expect([status, body.errors.file]).toEqual([422, [expect.stringMatching(cause)]]);
  });
});

test('a study is deleted with its files by its owner, and its id does nothing in another diary', async () => {
  const [patient, stranger] = [await newPatient(), await newPatient()];
  const before = await storedFiles();
  const { id } = (await patient.send(calls.uploadBirthmark, await picture().webp().toBuffer(), 'a.webp')).body;
  expect((await stranger.call(calls.birthmarkPhoto, { clientId: stranger.clientId, id })).status).toBe(404);
  await stranger.own(calls.deleteStudy, { id });
  expect(await waitingIds(doctor)).toContain(id);

  await patient.own(calls.deleteStudy, { id });
  expect(await patient.own(calls.birthmarks)).toEqual([]);
  expect(await waitingIds(doctor)).not.toContain(id);
  expect((await storedFiles()).sort()).toEqual(before.sort());
});

test('an observer reads and counts the granted kind alone, and changes nothing', async () => {
  const [patient, observer] = [await newPatient(), await newPatient()];
  const { clientId } = patient;
  const [coughId, birthmarkId] = [await patient.plant('cough'), await patient.plant('birthmark')];
  await services.db.insert(grants).values({
    personId: clientId,
    observerId: observer.id,
    modules: ['COUGH'],
    phone: observer.phone,
    invitedAt: services.now(),
  });
  const status = async (call, input = {}) => (await observer.call(call, { clientId, ...input })).status;

  expect([await status(calls.coughs), await status(calls.coughAudio, { id: coughId })]).toEqual([200, 200]);
  expect([
    await status(calls.birthmarks),
    await status(calls.coughAudio, { id: birthmarkId }),
    await status(calls.deleteStudy, { id: coughId }),
    await status(calls.uploadCough, { file: new File([sound], 'a.wav') }),
  ]).toEqual([404, 404, 404, 404]);
  expect(await patient.own(calls.summary)).toMatchObject({ cough: { num: 1 }, birthmark: { num: 1 } });
  const { cough, birthmark } = await observer.read(calls.summary, { clientId });
  expect([cough.num, birthmark]).toEqual([1, undefined]);
});

describe('the review queue', () => {
  test('is open to medical specialists alone', async () => {
    const id = await (await newPatient()).plant('xray');
    const [law, support] = await services.db
      .insert(areas)
      .values([
        { name: 'Право', isLegal: true },
        { name: 'Помощь', isSupport: true },
      ])
      .returning();
    for (const outsider of [await clinic.addSpecialist(law.id), await clinic.addSpecialist(support.id)]) {
      expect((await outsider.read(calls.deskMember)).reviews_studies).toBe(false);
      expect(await waitingIds(outsider)).toEqual([]);
      expect((await outsider.call(calls.deskStudy, { id })).status).toBe(404);
      expect((await outsider.call(calls.deskReviewStudy, { id, isHealthy: true })).status).toBe(404);
    }
    expect((await admin.read(calls.deskMember)).reviews_studies).toBe(false);
    expect(await waitingIds(colleague)).toContain(id);
  });

  test('gives the patient the fields and their author, and tells open pages', async () => {
    const patient = await newPatient();
    const id = await patient.plant('xray');
    const heard = [];
    onTestFinished(services.events.subscribe((event) => heard.push(event)));
    expect((await doctor.call(calls.deskReviewStudy, { id, isHealthy: false })).status).toBe(422);
    const deviations = [
      { name: 'Затемнение', isPresent: true },
      { name: 'Выпот', isPresent: false },
    ];
    await doctor.read(calls.deskReviewStudy, { id, isHealthy: false, deviations });

    expect(await patient.own(calls.xrays)).toMatchObject([
      {
        status: 'done',
        is_healthy: false,
        deviations: { Затемнение: true, Выпот: false },
        review: { author: { by: 'specialist', name: 'Елена Орлова' } },
      },
    ]);
    expect(heard.filter(({ topic }) => topic === 'diary')).toEqual([
      { topic: 'diary', personId: patient.clientId, module: 'X_RAY' },
    ]);
    expect((await doctor.read(calls.deskStudy, { id })).verdict).toEqual({ isHealthy: false, deviations });
  });

  test('keeps the first of two answers, and lets its author repeat it but not change it unawares', async () => {
    const patient = await newPatient();
    const id = await patient.plant('birthmark');
    const answer = async (user, disease = `Ответ ${user.id}`) =>
      (await user.call(calls.deskReviewStudy, { id, disease })).status;
    const statuses = await Promise.all([answer(doctor), answer(colleague)]);
    expect(statuses.toSorted((one, other) => one - other)).toEqual([200, 404]);
    const winner = statuses[0] === 200 ? doctor : colleague;
    expect([await answer(winner), await answer(winner, 'Другое')]).toEqual([200, 409]);
    expect(await patient.own(calls.birthmarks)).toMatchObject([{ disease: `Ответ ${winner.id}` }]);
  });

  test('lets the author correct an answer, keeps the old one, and tells the patient once', async () => {
    const patient = await newPatient();
    const id = await patient.plant('xray');
    const sms = vi.spyOn(services.sms, 'send');
    onTestFinished(() => sms.mockRestore());
    const answer = async (user, input) => (await user.call(calls.deskReviewStudy, { id, ...input })).status;
    await answer(doctor, { isHealthy: true });
    const [first] = await patient.own(calls.xrays);
    expect([first.review.replaces, await answer(doctor, { isHealthy: true, corrects: 1 })]).toEqual([undefined, 200]);

    const correction = { isHealthy: false, comment: 'Есть затемнение', corrects: 1 };
    expect([
      await answer(colleague, correction),
      await answer(doctor, correction),
      await answer(doctor, correction),
      await answer(doctor, { isHealthy: true, corrects: 1 }),
    ]).toEqual([404, 200, 200, 409]);
    expect(await patient.own(calls.xrays)).toMatchObject([
      { is_healthy: false, review: { replaces: first.review.date } },
    ]);
    expect((await doctor.read(calls.deskStudy, { id })).revision).toBe(2);
    const { verdict } = await readStudy(services.db, patient.clientId, 'xray', id);
    expect(verdict.replaced).toMatchObject([{ verdict: { findings: { isHealthy: true } } }]);
    clinic.travel(120_000);
    await sendDue(services);
    expect(sms.mock.calls.flatMap(([phone, text]) => (phone === patient.phone ? text : [])).sort()).toEqual([
      'В личном кабинете готов результат.',
      'Ответ в личном кабинете исправлен. Прочитайте новый.',
    ]);
    expect((await patient.own(calls.summary)).xRay.news).toBe('corrected');
  });

  test('shows in the summary what happened last, even to an older study', async () => {
    const patient = await newPatient();
    const news = async () => (await patient.own(calls.summary)).cough.news;
    const plantedAt = (uploadedAt) => plantStudy({ ...services, now: () => uploadedAt }, patient.clientId, 'cough');
    const id = await plantedAt(services.now() - 2000);
    await plantedAt(services.now() - 1000);
    expect(await news()).toBe('waiting');
    await doctor.read(calls.deskReviewStudy, { id, diagnosis: 'Сухой кашель' });
    expect(await news()).toBe('done');
  });

  test('drops the studies of a person who was removed from the family', async () => {
    const patient = await newPatient();
    const id = await patient.plant('cough');
    await services.db.update(persons).set({ removedAt: services.now() }).where(eq(persons.id, patient.clientId));
    expect(await waitingIds(doctor)).not.toContain(id);
  });
});

test('the demo’s studies are marked as such, and planted once', async () => {
  await seedStudies(services);
  await seedStudies(services);
  const clientId = (await clinic.anna.read(calls.profile)).id;
  const coughs = await clinic.anna.read(calls.coughs, { clientId });
  expect(coughs.map(({ status }) => status)).toEqual(['pending', 'success', 'noisy_audio']);
  const all = [...coughs, ...(await clinic.anna.read(calls.birthmarks, { clientId }))];
  expect(all.map(({ review }) => review.facts[0].name)).toEqual(Array(6).fill('Демонстрационный пример'));
});

import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { appleExport, appleRecord as record } from '../../testing/apple-exports.ts';
import { APPLE_LIMITS } from './limits.ts';
import { readAppleHealth } from './read-apple-health.ts';

const OPTIONS = { timeZone: 'UTC', now: Date.parse('2025-01-01T00:00:00Z'), answers: {} };

async function readXml(xml, { chunkBytes = 65_536, now = OPTIONS.now } = {}) {
  const bytes = Buffer.from(xml);
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += chunkBytes) yield bytes.subarray(at, at + chunkBytes);
  }
  const found = [];
  const sink = { add: async (batch) => void found.push(...batch), progress() {} };
  const findings = await readAppleHealth(chunks(), bytes.length, { ...OPTIONS, now }, sink);
  return {
    ...findings,
    readings: found.map(({ metric, at, fields }) => [metric, new Date(at).toISOString().slice(5, 16), fields]),
    values: found.map(({ fields }) => fields),
    reasons: Object.fromEntries(findings.skipped.map(({ reason, count }) => [reason, count])),
  };
}

const read = (...elements) => readXml(appleExport(elements));
const pulse = record('HeartRate', 66, 'count/min');
const steps = (count, from, to, sourceName) => record('StepCount', count, 'count', { from, to, sourceName });
const sleep = (stage, from, to, sourceName) =>
  record('SleepAnalysis', `HKCategoryValueSleepAnalysis${stage}`, '', { from, to, sourceName });
const high = (value, sourceName?) => record('BloodPressureSystolic', value, 'mmHg', { sourceName });
const low = (value, sourceName?) => record('BloodPressureDiastolic', value, 'mmHg', { sourceName });
const linked = (...parts) =>
  `<Correlation type="HKCorrelationTypeIdentifierBloodPressure">${parts.join('')}</Correlation>`;

test.each([
  ['OxygenSaturation', '0.97', '%', 'oxygen', 97],
  ['OxygenSaturation', '1', '%', 'oxygen', 100],
  ['OxygenSaturation', '96', '%', 'oxygen', 96],
  ['BodyTemperature', '36,6', 'degC', 'temperature', 36.6],
  ['BodyTemperature', '98.6', 'degF', 'temperature', 37],
  ['BodyMass', '172.8', 'lb', 'weight', 78.4],
  ['BodyMass', '12', 'st', 'weight', 76.2],
  ['BodyMass', '78400', 'g', 'weight', 78.4],
  ['HeartRate', '71.6', 'count/min', 'pulse', 72],
  ['DietaryWater', '8', 'fl_oz_us', 'water-balance', 237],
  ['DietaryWater', '8', 'fl_oz_imp', 'water-balance', 227],
  ['DietaryWater', '0,25', 'L', 'water-balance', 250],
  ['DietaryCaffeine', '9e-02', 'g', 'caffeine', 90],
])('reads %s of %s %s', async (type, value, unit, metric, expected) => {
  expect((await read(record(type, value, unit))).readings).toEqual([[metric, '01-15T05:05', { value: expected }]]);
});

test.each([
  ['2024-01-15 23:30:00 -0800', '01-16T07:30'],
  ['2024-01-15 08:05:00 +0530', '01-15T02:35'],
  ['2024-01-15 8:05:00\u202FPM +0300', '01-15T17:05'],
  ['2024-01-15 12:05:00 ДП +0000', '01-15T00:05'],
  ['2024-01-15T08:05:00Z', '01-15T08:05'],
])('reads the time %s by its own offset', async (from, at) => {
  expect((await read(record('HeartRate', 66, 'count/min', { from }))).readings[0][1]).toBe(at);
});

test('says what it converted, whose file it is, and why each other record is passed over', async () => {
  const { values, reasons, owner, notes } = await read(
    '<Me HKCharacteristicTypeIdentifierDateOfBirth="1980-02-03" HKCharacteristicTypeIdentifierBiologicalSex="HKBiologicalSexFemale"/>',
    record('BodyMass', 150, 'lb'),
    record('ActiveEnergyBurned', 5, 'kcal'),
    record('BasalEnergyBurned', 5, 'kcal'),
    record('NotInventedYet', 5, 'count'),
    '<Workout><WorkoutStatistics startDate="a" startDate="b"/></Workout>',
    record('HeartRate', 160, 'count/min', {
      inside: '<MetadataEntry key="HKMetadataKeyHeartRateMotionContext" value="2"/>',
    }),
    record('HeartRate', 900, 'count/min'),
    record('HeartRate', '', 'count/min'),
    record('HeartRate', 66, 'constructor'),
    record('HeartRate', 66, 'count/min', { from: '2024-02-30 08:00:00 +0300' }),
    record('HeartRate', 66, 'count/min', { from: '2030-01-01 08:00:00 +0300' }),
  );
  expect([values, owner, notes]).toEqual([
    [{ value: 68 }],
    { birthDate: '1980-02-03', sex: 'female' },
    ['Вес переведён из фунтов в килограммы.'],
  ]);
  expect(Object.entries(reasons)).toEqual([
    [expect.stringContaining('Потраченные калории'), 2],
    ...[
      'Прочие',
      'Тренировки',
      'в движении',
      'невозможное значение',
      'не распознано',
      'единица',
      'дата',
      'не наступило',
    ].map((words) => [expect.stringContaining(words), 1]),
  ]);
});

describe('pressure', () => {
  const [first, second] = [
    { high: 128, low: 82 },
    { high: 140, low: 90 },
  ];
  test.each([
    ['listed twice', [high(128), low(82), linked(low(82), high(128))], [first]],
    ['only linked', [linked(high(128), low(82))], [first]],
    ['only loose', [high(128), low(82)], [first]],
    ['copied by another app', [high(128), high(128, 'App'), low(82, 'App'), low(82)], [first]],
    ['loose, from two devices', [high(128), high(140, 'App'), low(90, 'App'), low(82)], [first, second]],
    [
      'twice in a minute',
      [high(140), high(128), low(82), low(90), linked(high(128), low(82)), linked(high(140), low(90))],
      [first, second],
    ],
  ])('%s', async (_, elements, expected) => {
    expect(await read(...elements)).toMatchObject({ values: expected, skipped: [] });
  });

  test('is not made up from one number', async () => {
    expect(await read(high(128))).toMatchObject({ values: [], reasons: { 'Давление: нет второго числа': 1 } });
  });
});

test('counts the water of a meal once', async () => {
  const water = record('DietaryWater', 250, 'mL');
  const meal = `<Correlation type="HKCorrelationTypeIdentifierFood">${water}</Correlation>`;
  expect((await read(water, meal)).values).toEqual([{ value: 250 }]);
});

test('keeps a height with the next weighing', async () => {
  const { values, reasons } = await read(
    record('BodyMass', 70, 'kg', { from: '01 08:00' }),
    record('BodyMass', 71, 'kg', { from: '15 08:00' }),
    record('BodyMass', 71, 'kg', { from: '15 08:00', sourceName: 'App' }),
    record('Height', 5.5, 'ft', { from: '15 08:02' }),
    record('Height', 1.68, 'cm', { from: '15 08:03' }),
    record('Height', 168, 'cm', { from: '25 08:00' }),
  );
  expect(values).toEqual([{ value: 70 }, { value: 71, height: 167.6 }]);
  expect(Object.keys(reasons)).toEqual(['Рост: невозможное значение', 'Рост: после него нет записи веса']);
});

describe('sums', () => {
  const history = [
    steps(1000, '10:00', '10:20', 'iPhone'),
    steps(600, '10:01', '10:10', 'Watch'),
    steps(500, '10:10', '10:22', 'Watch'),
    steps(300, '00:10', '00:20', 'Watch'),
    steps(200, '23:00', '23:10', 'iPhone'),
    steps(200, '23:00', '23:10', 'iPhone'),
    record('AppleExerciseTime', 25, 'min', { from: '10:00', to: '10:25' }),
    steps(4000, '16 09:00', '16 10:00', 'iPhone'),
    steps(5000, '16 00:00', '16 23:59', 'Band'),
    sleep('InBed', '14 22:00', '15 08:00', 'iPhone'),
    sleep('AsleepCore', '14 23:00', '15 02:00', 'Watch'),
    sleep('Awake', '15 02:00', '15 02:30', 'Watch'),
    sleep('AsleepREM', '15 02:30', '15 07:00', 'Watch'),
    sleep('AsleepUnspecified', '15 03:00', '15 07:10', 'Band'),
    sleep('Asleep', '15 14:00', '15 14:40', 'Band'),
  ];

  test('count a walk and a minute of sleep once, in whatever order the records come', async () => {
    const orders = fc.sample(fc.shuffledSubarray(history, { minLength: history.length }), { seed: 1, numRuns: 20 });
    for (const order of orders) {
      expect((await read(...order)).readings).toEqual([
        ['activity', '01-15T09:00', { steps: 1600, minutes: 25 }],
        ['activity', '01-16T09:00', { steps: 5000 }],
        ['sleep', '01-15T04:10', { value: 460 }],
        ['sleep', '01-15T11:40', { value: 40 }],
      ]);
    }
  });

  test('of this morning are not dated ahead', async () => {
    const now = Date.parse('2024-01-15T06:00:00Z');
    const { readings } = await readXml(appleExport([steps(300, '08:00', '08:10', 'Watch')]), { now });
    expect(readings).toEqual([['activity', '01-15T05:00', { steps: 300 }]]);
  });
});

describe('the file', () => {
  const whole = appleExport([pulse]);

  test.each([
    ['a malformed DTD', appleExport([pulse], `<!ATTLIST Eye axis CDATA #IMPLIED <!ELEMENT Eye EMPTY>> it's "`)],
    ['a control character', whole.replace('iPhone', 'Часы\v')],
    ['UTF-16', Buffer.from(`\uFEFF${whole}`, 'utf16le')],
    ['a byte order mark and Windows line ends', `\uFEFF\r\n${whole.replaceAll('\n', '\r\n')}`],
    ['padding after its end', `${whole}\u001A\0\0`],
  ])('may have %s, and arrive in any pieces', async (_, xml) => {
    for (const chunkBytes of [7, 65_536]) expect((await readXml(xml, { chunkBytes })).values).toEqual([{ value: 66 }]);
  });

  test('has no entity expanded', async () => {
    const { values, reasons } = await readXml(
      appleExport([record('HeartRate', '&a;', 'count/min')], '<!ENTITY a "66">'),
    );
    expect([values, reasons]).toEqual([[], { 'Пульс: значение не распознано': 1 }]);
  });

  test('is refused wherever it is cut', async () => {
    for (let end = 70; end < whole.trimEnd().length; end += 5) {
      await expect(readXml(whole.slice(0, end))).rejects.toThrow('обрывается');
    }
  });

  const long = 'a'.repeat(APPLE_LIMITS.tokenLength * 1.1);
  const sources = Array.from({ length: APPLE_LIMITS.sources + 1 }, (_, index) =>
    steps(1, '10:00', '10:01', `${index}`),
  );
  test.each([
    ['в строке 5', appleExport([pulse, '<Record a=1/>'])],
    ['повреждён', whole + whole],
    ['вложены глубже', appleExport(['<a>'.repeat(APPLE_LIMITS.depth)])],
    ['длиннее', appleExport([`<Record value="${long}"/>`])],
    ['длиннее', appleExport([pulse], long)],
    ['устройств', appleExport(sources)],
  ])('is refused with «%s»', async (words, xml) => {
    await expect(readXml(xml)).rejects.toThrow(words);
  });

  /** Millions of records would take minutes to read. */
  function lower(limit, value) {
    const usual = APPLE_LIMITS[limit];
    APPLE_LIMITS[limit] = value;
    onTestFinished(() => void (APPLE_LIMITS[limit] = usual));
  }

  test('is read up to the limit of records, and refused past it even by one that would be skipped', async () => {
    lower('records', 2);
    expect((await read(pulse, pulse)).values).toHaveLength(2);
    await expect(read(pulse, pulse, '<Workout/>')).rejects.toThrow('В файле больше 2 записей.');
  });

  test.each([
    ['steps', steps(100, '11:00', '11:10', 'iPhone')],
    ['exercise', record('AppleExerciseTime', 25, 'min')],
    ['sleep', sleep('AsleepCore', '01:00', '02:00', 'Watch')],
    ['pressure', high(120)],
    ['linked pressure', linked(high(120), low(80))],
    ['weight', record('BodyMass', 70, 'kg')],
    ['height', record('Height', 170, 'cm')],
  ])('is refused when %s passes the limit of held records, which a pulse does not count towards', async (_, extra) => {
    lower('heldRecords', 2);
    const full = [high(130), low(85), pulse];
    expect((await read(...full)).values).toHaveLength(2);
    await expect(read(...full, extra)).rejects.toThrow('В файле больше 2 записей о шагах');
  });
});

const PUBLISHED = resolve(import.meta.dirname, '../../../../../../shared/data/imports/apple_export_v3_dtd.xml');

test.skipIf(!existsSync(PUBLISHED))('reads a published export', async () => {
  expect(await readXml(readFileSync(PUBLISHED))).toMatchObject({
    readings: [['activity', '09-13T11:00', { steps: 2517 }]],
    owner: { birthDate: '1980-01-01', sex: 'male' },
  });
});

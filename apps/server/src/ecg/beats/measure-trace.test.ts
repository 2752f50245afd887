import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { breathingRhythm, synthesizeEcg } from '@medcabinet/domain';
import { describe, expect, test } from 'vitest';
import { gaussianNoise, randomNumbers } from '../../testing/ecg-traces.ts';
import { readEcgFile } from '../file/read-ecg-file.ts';
import { measureTrace } from './measure-trace.ts';

const P_WAVE = [-0.16, 0.022, 130];
const QRS_WAVES = [
  [-0.026, 0.008, -110],
  [0, 0.01, 1100],
  [0.027, 0.009, -260],
];
const T_WAVE = [0.27, 0.045, 280];

const sine = (hertz, time) => Math.sin(2 * Math.PI * hertz * time + 1);

/** Each makes a function of a sample in microvolts and its time. */
const disturbances = {
  nothing: () => (value) => value,
  'inverted polarity': () => (value) => -value,
  'baseline wander': () => (value, time) => value + 1000 * sine(0.3, time) + 300 * sine(0.9, time) + 5000,
  'hum of 50 Hz': () => (value, time) => value + 500 * sine(50, time),
  'hum of 60 Hz': () => (value, time) => value + 500 * sine(60, time),
  'muscle noise': (noise) => (value) => value + 100 * noise(),
  'bursts of muscle noise': (noise) => (value, time) => value + (time % 10 > 8 ? 130 : 15) * noise(),
  'a fall to a quarter and back': () => (value, time) => value * (time > 19 && time < 41 ? 0.25 : 1),
  'a swelling amplitude': () => (value, time) => value * (1 + 0.5 * sine(0.2, time)),
  'a tenth of the amplitude': () => (value) => value / 10,
  'several at once': (noise) => (value, time) => -value + 600 * sine(0.3, time) + 200 * sine(50, time) + 60 * noise(),
};

function disturb(samples, rate, name) {
  const change = disturbances[name](gaussianNoise(rate));
  return samples.map((value, at) => change(value, at / rate));
}

function score(samples, rate, beatTimes) {
  const found = measureTrace(samples, rate).peaks.map((peak) => peak / rate);
  const isNear = (times) => (time) => times.some((other) => Math.abs(other - time) <= 0.05);
  const hits = beatTimes.filter(isNear(found)).length;
  return { beats: beatTimes.length, missed: beatTimes.length - hits, extra: found.length - hits };
}

function expectWithinOnePercent(scores) {
  const total = (key) => scores.reduce((sum, each) => sum + each[key], 0);
  expect(total('missed') / total('beats')).toBeLessThanOrEqual(0.01);
  expect(total('extra') / total('beats')).toBeLessThanOrEqual(0.01);
}

const timesOf = (beats) => beats.map(({ at }) => at);
const measure = (beats, seconds = 60, rate = 250) => measureTrace(synthesizeEcg(beats, seconds, rate), rate);

const VENTRICULAR = [
  [0, 0.028, -1600],
  [0.07, 0.025, 400],
  [0.3, 0.06, 600],
];

/** Every nth beat comes early. */
const withEarlyBeats = (nth, waves) =>
  breathingRhythm(66, 60).map(({ at }, index) => (index % nth === nth - 1 ? { at: at - 0.3, waves } : { at }));

function irregularRhythm() {
  const random = randomNumbers(5);
  const beats = [];
  for (let at = 0.4; at < 59.5; at += 0.35 + 0.75 * random()) beats.push({ at, waves: [...QRS_WAVES, T_WAVE] });
  return beats;
}

describe('synthesised beats', () => {
  const CASES = [
    [35, 125],
    [35, 500],
    [60, 1000],
    [75, 128],
    [110, 513.625],
    [160, 250],
    [200, 125],
    [200, 360],
  ];
  const scoreAll = (name, waves) =>
    CASES.map(([pulse, rate]) => {
      const beats = breathingRhythm(pulse, 60).map(({ at }) => ({ at, waves }));
      return score(disturb(synthesizeEcg(beats, 60, rate), rate, name), rate, timesOf(beats));
    });

  test.each(Object.keys(disturbances))('are found at any rate and pulse with %s', (name) => {
    expectWithinOnePercent(scoreAll(name));
  });

  test.each([
    ['T waves taller than R', [P_WAVE, ...QRS_WAVES, [0.27, 0.04, 1400]]],
    ['peaked T waves', [P_WAVE, ...QRS_WAVES, [0.27, 0.028, 1000]]],
    ['tall P waves', [[-0.18, 0.02, 350], ...QRS_WAVES, T_WAVE]],
    ['S as deep as R', [P_WAVE, [0, 0.01, 700], [0.03, 0.01, -700], T_WAVE]],
    ['broad complexes', [P_WAVE, [0, 0.026, 1100], [0.3, 0.05, -400]]],
  ])('are found with %s', (_, waves) => {
    expectWithinOnePercent(scoreAll('nothing', waves));
  });

  test.each([
    ['every second one ventricular', withEarlyBeats(2, VENTRICULAR)],
    ['every fifth one early', withEarlyBeats(5)],
    ['no regular rhythm', irregularRhythm()],
  ])('are found with %s', (_, beats) => {
    const names = ['nothing', 'several at once'];
    const trace = synthesizeEcg(beats, 60, 360);
    expectWithinOnePercent(names.map((name) => score(disturb(trace, 360, name), 360, timesOf(beats))));
  });
});

describe('the pulse', () => {
  test('is 60,000 over the mean, the longest and the shortest interval', () => {
    const beats = [0.5, 1.5, 2.5, 3.25, 4.25, 5.75].map((at) => ({ at }));
    expect(measure(beats, 6.3).pulse).toEqual({ min: 40, medium: 57, max: 80 });
  });

  test('shows a pause, and invents no beat in it', () => {
    const beats = breathingRhythm(60, 30, 0).map(({ at }) => ({
      at,
      waves: at > 10 && at < 13 ? [P_WAVE] : undefined,
    }));
    expect(measure(beats, 30).pulse).toMatchObject({ min: 15, max: 60 });
  });

  test.each([
    ['is lost', () => NaN],
    ['drowns in noise', (noise) => 600 * noise()],
    ['goes flat', () => 0],
  ])('leaves out a stretch where the signal %s', (_, replace) => {
    const noise = gaussianNoise(1);
    const trace = synthesizeEcg(breathingRhythm(60, 60, 0), 60, 250);
    const { pulse, readableShare } = measureTrace(
      trace.map((value, at) => (at > 5000 && at < 10_000 ? replace(noise) : value)),
      250,
    );
    expect(pulse).toEqual({ min: 60, medium: 60, max: 60 });
    expect(readableShare).toBeGreaterThan(0.5);
    expect(readableShare).toBeLessThan(0.75);
  });

  test.each([
    ['a flat line', () => () => 120],
    ['a flat line that flickers', (noise) => () => 5 * Math.round(noise() / 3)],
    ['white noise', (noise) => () => 300 * noise()],
    [
      'a random walk',
      (noise, level = 0) =>
        () =>
          (level += 40 * noise()),
    ],
    ['hum', (noise) => (time) => 800 * sine(50, time) + 10 * noise()],
    ['a slow wave', () => (time) => 1000 * sine(1.2, time)],
    ['a tremor', (noise) => (time) => 500 * sine(9, time) + 20 * noise()],
    ['bursts of noise', (noise) => (time) => (time % 3 < 1 ? 400 : 10) * noise()],
  ])('is not given for %s', (_, make) => {
    for (const [seed, rate, seconds] of [125, 360, 1000].flatMap((each) =>
      [5, 10, 30].map((length) => [each + length, each, length]),
    )) {
      const valueAt = make(gaussianNoise(seed));
      const trace = Float32Array.from({ length: seconds * rate }, (_, at) => valueAt(at / rate));
      expect(measureTrace(trace, rate)).toEqual({ peaks: [], readableShare: 0 });
    }
  });
});

describe('variability', () => {
  test.each([125, 1000])('is the RMSSD of the intervals at %d Hz', (rate) => {
    const beats = Array.from({ length: 70 }, (_, index) => ({ at: 0.5 + index * 0.811 + (index % 2) * 0.015 }));
    expect(measure(beats, 58, rate).hrv).toEqual({ min: 30, medium: 30, max: 30 });
  });

  test.each([
    ['ventricular', VENTRICULAR],
    ['of the usual shape', undefined],
  ])('leaves out early beats that are %s', (_, waves) => {
    const undisturbed = measure(breathingRhythm(66, 60)).hrv.medium;
    expect(Math.abs(measure(withEarlyBeats(9, waves)).hrv.medium - undisturbed)).toBeLessThanOrEqual(3);
  });

  test('keeps the deep swings of slow breathing', () => {
    expect(measure(breathingRhythm(62, 60, 0.11)).hrv.medium).toBeGreaterThan(80);
  });

  test.each([
    ['too few beats', breathingRhythm(60, 10), 10],
    ['no two normal beats in a row', withEarlyBeats(2, VENTRICULAR), 60],
    ['an irregular rhythm', irregularRhythm(), 60],
  ])('is not given for %s, though the pulse is', (_, beats, seconds) => {
    const { pulse, hrv } = measure(beats, seconds);
    expect([pulse.medium > 0, hrv]).toEqual([true, undefined]);
  });
});

describe.each(['100', '119'])('MIT-BIH record %s', (record) => {
  const path = resolve(import.meta.dirname, `../../../../../../shared/data/ecg/mitdb_${record}_60s`);
  function load(skip) {
    skip(!existsSync(`${path}.csv`), `${path}.csv is absent`);
    return {
      ...readEcgFile(readFileSync(`${path}.csv`), 'UTC'),
      truth: JSON.parse(readFileSync(`${path}.json`, 'utf8')),
    };
  }

  test('gives the annotated beats, pulse and variability', ({ skip }) => {
    const { microvolts, sampleRate, truth } = load(skip);
    expect(
      score(
        microvolts,
        sampleRate,
        truth.r_peaks.map((peak) => peak / 360),
      ),
    ).toMatchObject({ missed: 0, extra: 0 });
    const { pulse, sdnn, normalIntervals, hrv } = measureTrace(microvolts, sampleRate);
    expect(pulse.medium).toBe(Math.round(truth.all_beats.mean_hr_bpm));
    expect(Math.abs(pulse.min - truth.all_beats.min_hr_bpm)).toBeLessThan(2);
    expect(Math.abs(pulse.max - truth.all_beats.max_hr_bpm)).toBeLessThan(2);
    expect(normalIntervals).toBe(truth.normal_to_normal.intervals);
    expect(Math.abs(hrv.medium - truth.normal_to_normal.rmssd_ms)).toBeLessThan(1.5);
    expect(Math.abs(sdnn - truth.normal_to_normal.sdnn_ms)).toBeLessThan(1.5);
  });

  test.for(Object.keys(disturbances))('keeps its beats at other rates with %s', (name, { skip }) => {
    const { microvolts, truth } = load(skip);
    const level = microvolts.toSorted()[microvolts.length / 2];
    const scores = [125, 250, 360, 513.625, 1000].map((rate) => {
      const resampled = Float32Array.from({ length: Math.floor(59.99 * rate) }, (_, at) => {
        const [whole, part] = [Math.floor((at * 360) / rate), ((at * 360) / rate) % 1];
        return microvolts[whole] * (1 - part) + microvolts[whole + 1] * part - level;
      });
      return score(
        disturb(resampled, rate, name),
        rate,
        truth.r_peaks.map((peak) => peak / 360),
      );
    });
    expectWithinOnePercent(scores);
  });
});

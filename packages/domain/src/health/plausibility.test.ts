import { expect, test } from 'vitest';
import {
  assessReading,
  oxygenMetric,
  pressureMetric,
  pulseMetric,
  temperatureMetric,
  weightMetric,
} from './metrics.ts';

const adult = { age: 45 };
const pair = (high, low) => ({ high, low });

test.each([
  [
    'pressure',
    pressureMetric(adult),
    [pair(80, 120), pair(90, 90), pair(1200, 80), pair(120, 0), pair(12, 8)],
    [pair(220, 124), pair(60, 30)],
  ],
  ["a child's pressure", pressureMetric({ age: 6 }), [pair(55, 88)], [pair(88, 55)]],
  ['pulse', pulseMetric(adult), [0, -5, 720], [25, 165, 300]],
  ['unjudged pulse', { ...pulseMetric(adult), assess: undefined }, [0], [187]],
  ['oxygen', oxygenMetric(), [0, 0.97, 101, 140], [50, 76, 100.4]],
  ['temperature', temperatureMetric(adult), [0, 3.66, 98.6, 366], [28, 42.5]],
  ['weight', weightMetric(), [0, -70, 714], [0.6, 14, 300]],
])('%s: the impossible is doubted and the extreme is believed', (_, metric, impossible, extreme) => {
  for (const reading of impossible) expect(assessReading(metric, reading)?.isDoubtful).toBe(true);
  for (const reading of extreme) expect(assessReading(metric, reading)?.isDoubtful).toBeUndefined();
});

test.each([
  ['pressure', pressureMetric(adult), [pair(70, 40), pair(80, 50), pair(100, 55)], [pair(150, 55), pair(196, 118)]],
  ['pulse', pulseMetric(adult), [38, 55], [70, 110, 165]],
  ['oxygen', oxygenMetric(), [76, 92], [97]],
  ['temperature', temperatureMetric(adult), [34.5, 35.2], [37.5, 40]],
])('%s: a low reading says that it is low', (_, metric, low, others) => {
  for (const reading of low) expect(assessReading(metric, reading)?.isLow).toBe(true);
  for (const reading of others) expect(assessReading(metric, reading)?.isLow).toBeUndefined();
});

import { planCycles, pregnancyFrom, pressureMetric, pulseMetric } from '@medcabinet/domain';
import { renderToString } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { TimeZoneContext } from '../foundations/UiProvider/time-zone.ts';
import { adult, moment, today, week } from './diary.fixtures.ts';
import {
  BmiGauge,
  EcgGrid,
  HealthIndexScale,
  LabValue,
  MedicineCalendar,
  MetricTile,
  PressureTable,
  PulseZoneTable,
  ScatterChart,
  StitchChart,
  WomensCalendar,
} from './index.ts';
import { pulseTile } from './MetricTile/tiles.fixtures.ts';

const chart = { period: week, today, onPeriodChange: () => {} };
const days = { start: '2027-03-01', end: '2027-03-05' };
const at = moment(0, 9);

const render = (widget) => renderToString(<TimeZoneContext value="Europe/Moscow">{widget}</TimeZoneContext>);

const WIDGETS = {
  BmiGauge: (value) => <BmiGauge bmi={value} patient={adult} />,
  HealthIndexScale: (value) => <HealthIndexScale value={value} />,
  LabValue: (value) => <LabValue name="Гемоглобин" value={value} range={{ min: 132, max: 173 }} />,
  MetricTile: (value) => <MetricTile {...pulseTile} reading={{ amount: { value }, takenAt: at, trend: [value] }} />,
  ScatterChart: (value) => (
    <ScatterChart {...chart} metric={pulseMetric(adult)} points={[{ at, value }]} target={value} isJoined />
  ),
  StitchChart: (high) => <StitchChart {...chart} metric={pressureMetric(adult)} points={[{ at, high, low: 50 }]} />,
  EcgGrid: (value) => <EcgGrid samples={[value]} />,
  CalibratedEcgGrid: (value) => <EcgGrid samples={[0, value, 0]} calibration={{ sampleRate: 500, unit: 'mV' }} />,
};

describe.each(Object.entries(WIDGETS))('%s, with no DOM', (_name, widget) => {
  test('shows its value', () => {
    expect(render(widget(77)).replace(/<[^>]+>/g, ' ')).toMatch(/\b77\b/);
  });

  test.each([NaN, Infinity, -Infinity, 0, -5, 1e9])('draws and says nothing broken for %d', (value) => {
    expect(render(widget(value))).not.toMatch(/NaN|Infinity|undefined/);
  });
});

test.each([
  ['прогноз менструации', <WomensCalendar key={0} cycles={planCycles([days])} today={today} />],
  ['2-й триместр', <WomensCalendar key={1} pregnancy={pregnancyFrom({ start: '2026-10-01' })} today={today} />],
  ['Приёмов нет', <MedicineCalendar key={2} courses={[]} value={days} onChange={() => {}} today={today} />],
  ['160–179', <PressureTable key={3} patient={adult} />],
  ['151–168', <PulseZoneTable key={4} patient={adult} />],
])('with no DOM, a calendar or table says «%s»', (text, widget) => {
  expect(render(widget)).toContain(text);
});

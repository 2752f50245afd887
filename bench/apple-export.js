import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';

const MINUTE = 60_000;
const DAY = 1440 * MINUTE;
const LAST_DAY = Date.UTC(2025, 0, 1);

const dateOf = (at) => `${new Date(at).toISOString().slice(0, 19).replace('T', ' ')} +0300`;

function record(type, unit, value, source, from, minutes = 0, inside = '') {
  const device = `&lt;&lt;HKDevice: 0x282a45810&gt;, name:${source}, manufacturer:Apple Inc., software:17.2&gt;`;
  const [start, end] = [dateOf(from), dateOf(from + minutes * MINUTE)];
  return ` <Record type="HK${type}" sourceName="${source} (Анна)" sourceVersion="17.2" device="${device}" unit="${unit}" creationDate="${end}" startDate="${start}" endDate="${end}" value="${value}"${inside ? `>\n  ${inside}\n </Record>` : '/>'}\n`;
}

const quantity = (type, ...rest) => record(`QuantityTypeIdentifier${type}`, ...rest);
const AT_REST = '<MetadataEntry key="HKMetadataKeyHeartRateMotionContext" value="1"/>';
const ASLEEP = 'HKCategoryValueSleepAnalysisAsleepCore';

const pressure = (at, n) =>
  quantity('BloodPressureSystolic', 'mmHg', 120 + n, 'Omron', at) +
  quantity('BloodPressureDiastolic', 'mmHg', 80 + n, 'Omron', at);

/** A person who always wears a watch: how many of each record a day has, and the record at a time. */
const KINDS = [
  [1, (at) => quantity('BodyMass', 'kg', 78.4, 'Scale', at)],
  [2, pressure],
  [240, (at, n) => quantity('HeartRate', 'count/min', 60 + (n % 30), 'Apple Watch', at, 0, AT_REST)],
  [12, (at) => quantity('OxygenSaturation', '%', 0.97, 'Apple Watch', at)],
  [90, (at, n) => quantity('StepCount', 'count', 40 + n, 'Apple Watch', at, 8)],
  [45, (at, n) => quantity('StepCount', 'count', 70 + n, 'iPhone', at, 10)],
  [120, (at) => quantity('DistanceWalkingRunning', 'km', 0.0639, 'Apple Watch', at, 8)],
  [480, (at) => quantity('ActiveEnergyBurned', 'kcal', 0.412, 'Apple Watch', at, 1)],
  [4, (at) => record('CategoryTypeIdentifierSleepAnalysis', '', ASLEEP, 'Apple Watch', at, 110)],
  [2, (at, n) => ` <Correlation type="HKCorrelationTypeIdentifierBloodPressure">\n${pressure(at, n)} </Correlation>\n`],
];

/** The reader has to hold steps until the file ends, so nothing but short records of them takes the most memory. */
const shortSteps = (at) =>
  ` <Record type="HKQuantityTypeIdentifierStepCount" sourceName="iPhone" unit="count" creationDate="${dateOf(at)}" startDate="${dateOf(at)}" endDate="${dateOf(at + MINUTE)}" value="9"/>\n`;

export const PERSONS = {
  // Weight, pressure, pulse, oxygen, the day's steps, and sleep.
  watch: { kinds: KINDS, readingsADay: 1 + 2 + 240 + 12 + 1 + 4 },
  steps: { kinds: [[1200, shortSteps]], readingsADay: 1 },
};

const dayOf = ([count, write], day) =>
  Array.from({ length: count }, (_, n) => write(LAST_DAY - day * DAY + (n * DAY) / count, n)).join('');

/** Writes an export of at least this size, type after type as an iPhone does. Gives how many readings it makes. */
export async function writeAppleExport(path, megabytes, { kinds, readingsADay }) {
  const days = Math.ceil((megabytes * 2 ** 20) / Buffer.byteLength(kinds.map((kind) => dayOf(kind, 0)).join('')));
  function* text() {
    yield '<?xml version="1.0" encoding="UTF-8"?>\n<HealthData locale="ru_RU">\n';
    for (const kind of kinds) for (let day = days; day > 0; day--) yield dayOf(kind, day);
    yield '</HealthData>\n';
  }
  await pipeline(text, createWriteStream(path));
  return days * readingsADay;
}

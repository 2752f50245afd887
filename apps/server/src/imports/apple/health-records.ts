import { formatNumber, readingTimeProblem, trackers, valueProblems } from '@medcabinet/domain';
import { UnreadableFile } from '../../reading/unreadable-file.ts';
import type { Measurement } from '../measurements.ts';
import { activityDays } from './activity-days.ts';
import type { Attributes, HealthElement } from './elements.ts';
import { APPLE_LIMITS } from './limits.ts';
import { readMoment } from './moments.ts';
import { nightsOf } from './nights.ts';
import { reasonToSkip } from './other-types.ts';
import { PressurePairs } from './pressure-pairs.ts';
import { quantities, readNumber, type Quantity } from './quantities.ts';
import { Samples, type Sample } from './samples.ts';
import type { Tally } from './tally.ts';
import { weighingsOf } from './weighings.ts';

const SLEEP = 'HKCategoryTypeIdentifierSleepAnalysis';
/** The first exports wrote the number of the value. */
const ASLEEP = /^(?:HKCategoryValueSleepAnalysisAsleep\w*|[1345])$/;

const NOTES = {
  steps: 'Шаги сложены по дням. Если телефон и часы считали одновременно, взят тот, кто насчитал больше.',
  sleep: 'Сон сложен по ночам и отнесён ко времени пробуждения. Совпадающие записи учтены один раз.',
};

const isInMotion = ({ children }: HealthElement) =>
  children.some(({ attributes: { key, value } }) => key === 'HKMetadataKeyHeartRateMotionContext' && value === '2');

const isPossibleHeight = (height: number) => !valueProblems(trackers.weight, { height: Math.round(height) }).height;

/** Turns records into readings: at once where one record is a reading, and at the end where it takes several. */
export class HealthRecords {
  private readonly held = {
    steps: new Samples(),
    exercise: new Samples(),
    sleep: new Samples(),
    weight: new Samples(),
    height: new Samples(),
  };
  private readonly pressure = new PressurePairs();
  private readonly sources = new Map<string, number>();
  private heldCount = 0;
  private readonly tally: Tally;

  constructor(tally: Tally) {
    this.tally = tally;
  }

  addRecord(record: HealthElement): void {
    const { attributes } = record;
    const { type = '' } = attributes;
    const quantity = quantities.get(type);
    if (!quantity) return type === SLEEP ? this.addSleep(attributes) : this.tally.skip(reasonToSkip(type));
    const { use } = quantity;
    if (use === 'pulse' && isInMotion(record)) return this.tally.skip('Пульс в движении: дневник хранит пульс в покое');
    const sample = this.measured(attributes, quantity);
    if (!sample) return;
    if (use === 'height' && !isPossibleHeight(sample.value)) return this.tally.skip('Рост: невозможное значение');
    if (use === 'steps') this.tally.notes.add(NOTES.steps);
    if (use === 'systolic' || use === 'diastolic') this.pressure.add(use, this.counted(sample));
    else if (use === 'steps' || use === 'exercise') this.held[use].add(this.counted(sample));
    else if (use === 'weight' || use === 'height') this.held[use].add(this.counted({ ...sample, to: sample.from }));
    else this.tally.offer({ metric: use, at: sample.from, fields: { value: sample.value } });
  }

  /** Its records are listed again on their own, so all that it adds is which two numbers are one pressure. */
  addCorrelation(correlation: HealthElement): void {
    const [high, low] = (['systolic', 'diastolic'] as const).map((use) => {
      const part = correlation.children.find(({ attributes }) => quantities.get(attributes.type ?? '')?.use === use);
      const quantity = quantities.get(part?.attributes.type ?? '');
      return part && quantity && this.measured({ ...correlation.attributes, ...part.attributes }, quantity, () => {});
    });
    if (!high || !low) return;
    this.pressure.add('linked-systolic', this.counted(high));
    this.pressure.add('linked-diastolic', this.counted({ ...high, value: low.value }));
  }

  /** The readings that took the whole file to make. */
  *combined(): Generator<Measurement> {
    const { held, tally } = this;
    yield* this.pressure.readings((count) => tally.skip('Давление: нет второго числа', count));
    yield* weighingsOf(held.weight, held.height, () => tally.skip('Рост: после него нет записи веса'));
    yield* activityDays({ steps: held.steps, minutes: held.exercise }, tally.now);
    yield* nightsOf(held.sleep);
  }

  private addSleep(attributes: Attributes): void {
    if (!ASLEEP.test(attributes.value ?? '')) return this.tally.skip('Время в постели и пробуждения: это не сон');
    const sample = this.timed(attributes);
    if (typeof sample === 'string') return this.tally.skip(`Сон: ${sample}`);
    this.tally.notes.add(NOTES.sleep);
    this.held.sleep.add(this.counted(sample));
  }

  private measured(
    attributes: Attributes,
    { title, units }: Quantity,
    skip = (cause: string): void => this.tally.skip(`${title}: ${cause}`),
  ): Sample | undefined {
    const sample = this.timed(attributes);
    const value = readNumber(attributes.value);
    const unit = units.get(attributes.unit?.trim() ?? '');
    if (typeof sample === 'string') skip(sample);
    else if (value === undefined) skip('значение не распознано');
    else if (value < 0) skip('отрицательное значение');
    else if (!unit) skip('незнакомая единица измерения');
    else {
      if (unit.note) this.tally.notes.add(unit.note);
      sample.value = unit.convert(value);
      return sample;
    }
    return undefined;
  }

  /** A sample with no value yet, or what is wrong with its time. */
  private timed({ startDate, endDate = startDate, sourceName = '' }: Attributes): Sample | string {
    const start = readMoment(startDate);
    const end = endDate === startDate ? start : readMoment(endDate);
    if (!start || !end) return 'дата не распознана';
    if (end.at < start.at) return 'запись кончается раньше, чем начинается';
    const problem = readingTimeProblem(start.at, this.tally.now);
    if (problem) return `невозможное время. ${problem}`;
    return { from: start.at, to: end.at, offset: start.offset, source: this.sourceNumber(sourceName), value: 0 };
  }

  private sourceNumber(fullName: string): number {
    const name = fullName.slice(0, 200);
    const known = this.sources.get(name);
    if (known !== undefined) return known;
    if (this.sources.size >= APPLE_LIMITS.sources) {
      throw new UnreadableFile(`В файле больше ${formatNumber(APPLE_LIMITS.sources)} устройств и приложений.`);
    }
    // A copy, because a slice keeps alive the whole piece of the file that it was cut from.
    return this.sources.set(structuredClone(name), this.sources.size).size - 1;
  }

  private counted(sample: Sample): Sample {
    if (++this.heldCount <= APPLE_LIMITS.heldRecords) return sample;
    throw new UnreadableFile(
      `В файле больше ${formatNumber(APPLE_LIMITS.heldRecords)} записей о шагах, сне, давлении и весе. Это слишком много.`,
    );
  }
}

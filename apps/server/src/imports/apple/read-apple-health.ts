import { formatNumber } from '@medcabinet/domain';
import { UnreadableFile } from '../../reading/unreadable-file.ts';
import type { FileFindings, MeasurementOptions, MeasurementSink } from '../measurements.ts';
import { createElementParser, type Attributes, type HealthElement } from './elements.ts';
import { HealthRecords } from './health-records.ts';
import { APPLE_LIMITS } from './limits.ts';
import { reasonToSkip } from './other-types.ts';
import { Tally } from './tally.ts';

const BATCH = 1000;

function ownerOf(me: Attributes): FileFindings['owner'] {
  const birthDate = /^\d{4}-\d\d-\d\d/.exec(me.HKCharacteristicTypeIdentifierDateOfBirth ?? '')?.[0];
  const stated = me.HKCharacteristicTypeIdentifierBiologicalSex;
  return {
    ...(birthDate && { birthDate }),
    ...(stated === 'HKBiologicalSexMale' && { sex: 'male' }),
    ...(stated === 'HKBiologicalSexFemale' && { sex: 'female' }),
  };
}

/** Reads the XML of an Apple Health export, of `bytes` in all, as it arrives. */
export async function readAppleHealth(
  content: AsyncIterable<Buffer>,
  bytes: number,
  { now }: MeasurementOptions,
  sink: MeasurementSink,
): Promise<FileFindings> {
  const tally = new Tally(now);
  const records = new HealthRecords(tally);
  let owner: FileFindings['owner'] = {};
  let count = 0;

  const parser = createElementParser((element: HealthElement) => {
    if (++count > APPLE_LIMITS.records) {
      throw new UnreadableFile(`В файле больше ${formatNumber(APPLE_LIMITS.records)} записей. Это слишком много.`);
    }
    if (element.name === 'Record') records.addRecord(element);
    else if (element.name === 'Correlation') records.addCorrelation(element);
    else if (element.name === 'Me') owner = ownerOf(element.attributes);
    else if (element.name !== 'ExportDate') tally.skip(reasonToSkip(element.name));
  });
  const handOn = () => sink.add(tally.batch.splice(0));

  let read = 0;
  for await (const chunk of content) {
    parser.write(chunk);
    read += chunk.length;
    sink.progress(read / bytes);
    if (tally.batch.length >= BATCH) await handOn();
  }
  parser.end();
  for (const measurement of records.combined()) {
    tally.offer(measurement);
    if (tally.batch.length >= BATCH) await handOn();
  }
  await handOn();
  return { format: 'apple-health', questions: [], skipped: tally.skipped, notes: [...tally.notes], owner };
}

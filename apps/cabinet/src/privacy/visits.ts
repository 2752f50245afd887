import { dateInZone, type AccessRecord } from '@medcabinet/domain';

export type Looks = [AccessRecord, ...AccessRecord[]];

/** One consultation leaves five or six records. Only neighbours are joined, so a later page moves no earlier row. */
export function visitsOf(records: AccessRecord[], timeZone: string): Looks[] {
  const keyOf = ({ readerName, role, personName, firstAt }: AccessRecord) =>
    JSON.stringify([readerName, role, personName, dateInZone(firstAt, timeZone)]);
  const visits: Looks[] = [];
  for (const record of records) {
    const last = visits.at(-1);
    // Two readers without a name may be different people.
    if (last && record.readerName && keyOf(last[0]) === keyOf(record)) last.push(record);
    else visits.push([record]);
  }
  return visits;
}

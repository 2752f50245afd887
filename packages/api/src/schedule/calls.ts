import type { Schedule } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { deskSaveSchedule, deskSchedule } from './contract.ts';

export function loadSchedule(client: Client, staffId: number): Promise<Schedule> {
  return client.call(deskSchedule, { staff_id: staffId });
}

export async function saveSchedule(client: Client, staffId: number, schedule: Schedule): Promise<void> {
  await client.call(deskSaveSchedule, { staff_id: staffId, ...schedule });
}

import type { AreaDraft, StaffDraft } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import * as calls from './contract.ts';

export type StaffMember = StaffDraft & { id: number; weeklyMinutes: number; hasSecondFactor: boolean };
export type Area = Omit<AreaDraft, 'topics'> & { id: number; topics: { id: number; name: string }[] };

/** Those who are switched off too. */
export async function loadStaff(client: Client): Promise<StaffMember[]> {
  return (await client.call(calls.deskStaff, {})).data;
}

/** An empty password leaves the stored one. Returns the member's id. */
export async function saveStaff(client: Client, draft: StaffDraft, password: string, id?: number): Promise<number> {
  return (await client.call(calls.deskSaveStaff, { ...draft, password: password || undefined, staff_id: id })).id;
}

export async function changeStaffPassword(client: Client, oldPassword: string, password: string): Promise<void> {
  await client.call(calls.deskChangePassword, { old_password: oldPassword, new_password: password });
}

export async function loadAreas(client: Client): Promise<Area[]> {
  const { data } = await client.call(calls.deskAreas, {});
  return data.map(({ kind, ...area }) => ({ ...area, kind: kind === 'unknown' ? 'medical' : kind }));
}

export async function saveArea(client: Client, draft: AreaDraft, id?: number): Promise<void> {
  await client.call(calls.deskSaveArea, { ...draft, area_id: id });
}

import type { chatOperations, ReplyOf } from '@medcabinet/api/contract';
import { formatShortName, type Instant } from '@medcabinet/domain';
import { eq, type SQL } from 'drizzle-orm';
import type { Call } from '../calls/endpoint.ts';
import { staff } from '../desk/tables.ts';
import { sideIn } from './call-sides.ts';
import { iceServersFor } from './ice-servers.ts';
import { videoCalls, type CallRow } from './tables.ts';

export type WireCall = ReplyOf<typeof chatOperations.callEvents>;

export function secondsConnected({ connectedAt, endedAt }: CallRow, now: Instant): number | null {
  return connectedAt === null ? null : Math.max(0, Math.floor(((endedAt ?? now) - connectedAt) / 1000));
}

export async function readCall(
  { db, caller, settings, now }: Call,
  where: SQL | undefined,
): Promise<WireCall | undefined> {
  const [row] = await db
    .select({ call: videoCalls, doctor: staff })
    .from(videoCalls)
    .innerJoin(staff, eq(staff.id, videoCalls.staffId))
    .where(where);
  if (!row) return undefined;

  const { call, doctor } = row;
  const side = sideIn(call, caller);
  const status = call.ending ? 'ended' : call.patientSeat ? 'answered' : 'ringing';
  return {
    id: call.id,
    chatId: call.taskId,
    version: call.version,
    status,
    ending: call.ending,
    doctorName: formatShortName({ firstName: doctor.firstName ?? '', lastName: doctor.lastName ?? '' }),
    speciality: doctor.speciality,
    isRecorded: call.isRecorded,
    seconds: secondsConnected(call, now()),
    seat: side ? call[side.seat] : null,
    otherSignal: side ? call[side.otherSignal] : null,
    iceServers: side && status === 'answered' ? iceServersFor(settings.calls, call.id, now()) : [],
    isRelayOnly: settings.calls.isRelayOnly,
  };
}

import type { chatOperations } from '@medcabinet/api/contract';
import type { CallEnding } from '@medcabinet/domain';
import { and, eq, isNull, or } from 'drizzle-orm';
import { canReach } from '../auth/access-rule.ts';
import type { Call, Handler, Handlers } from '../calls/endpoint.ts';
import { found, notFound } from '../calls/refusal.ts';
import { followEvents } from '../events/follow-events.ts';
import { transact, type Transaction } from '../events/transact.ts';
import { changeCall, finishCall, lockCall } from './call-changes.ts';
import { sideIn } from './call-sides.ts';
import { startCall } from './start-call.ts';
import { videoCalls, type CallRow } from './tables.ts';
import { readCall, type WireCall } from './wire.ts';

type Operations = typeof chatOperations;

interface VideoHandlers extends Handlers<
  Pick<Operations, 'startCall' | 'joinCall' | 'syncCall' | 'endCall' | 'currentCall'>
> {
  callEvents: Handler<Operations['callEvents'], AsyncIterable<WireCall>>;
}

type Held = Awaited<ReturnType<typeof lockCall>> & { side: NonNullable<ReturnType<typeof sideIn>> };

function requireExtensions({ settings }: Call) {
  if (!settings.hasExtensions) throw notFound();
}

/** A call that has ended, or is a colleague's, is only read: a late or repeated request changes nothing. */
async function actOnCall(
  request: Call,
  { chatId, callId }: { chatId: number; callId: number },
  act: (transaction: Transaction, held: Held) => Promise<unknown>,
): Promise<WireCall> {
  requireExtensions(request);
  await transact(request, async (transaction) => {
    const locked = await lockCall(transaction, chatId, callId);
    const side = sideIn(locked.call, request.caller);
    if (side && !locked.call.ending) await act(transaction, { ...locked, side });
  });
  return found(await readCall(request, eq(videoCalls.id, callId)));
}

function endingOf(call: CallRow, isPatient: boolean, isLost: boolean): CallEnding {
  if (!call.patientSeat) return isPatient ? 'rejected' : 'missed';
  if (call.connectedAt === null) return 'failed';
  return isLost ? 'dropped' : 'finished';
}

export const videoHandlers: VideoHandlers = {
  async startCall(input, request) {
    requireExtensions(request);
    const id = await transact(request, (transaction) => startCall(transaction, request.caller.accountId, input));
    return found(await readCall(request, eq(videoCalls.id, id)));
  },

  joinCall: (input, request) =>
    actOnCall(request, input, async (transaction, { call, side }) => {
      if (call[side.seat] === input.seat) return;
      const seat = { [side.seat]: input.seat, [side.signal]: null, [side.seenAt]: transaction.now };
      await changeCall(transaction, call, seat);
    }),

  syncCall: (input, request) =>
    actOnCall(request, input, async (transaction, { call, side }) => {
      if (call[side.seat] !== input.seat) return;
      const { db, now } = transaction;
      const signal = input.signal ?? call[side.signal];
      const connectedAt = call.connectedAt ?? (input.isConnected && call.patientSeat ? now : null);
      const seen = { [side.seenAt]: now };
      if (signal === call[side.signal] && connectedAt === call.connectedAt) {
        await db.update(videoCalls).set(seen).where(eq(videoCalls.id, call.id));
      } else {
        await changeCall(transaction, call, { ...seen, [side.signal]: signal, connectedAt });
      }
    }),

  endCall: (input, request) =>
    actOnCall(request, input, (transaction, held) =>
      finishCall(transaction, held, endingOf(held.call, request.caller.role === 'patient', input.isLost)),
    ),

  async currentCall(_, request) {
    requireExtensions(request);
    const { accountId } = request.caller;
    const isOwn = or(eq(videoCalls.patientId, accountId), eq(videoCalls.staffId, accountId));
    const call = await readCall(request, and(isOwn, isNull(videoCalls.endedAt)));
    return call && (await canReach(request.db, request.caller, 'task', call.chatId)) ? call : null;
  },

  async callEvents(_, request) {
    requireExtensions(request);
    const { db, caller } = request;
    return followEvents(request, async (event) => {
      if (event.topic !== 'call') return undefined;
      const call = await readCall(request, eq(videoCalls.id, event.callId));
      return call && (await canReach(db, caller, 'task', call.chatId)) ? call : undefined;
    });
  },
};

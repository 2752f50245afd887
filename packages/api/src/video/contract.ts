import * as z from 'zod/mini';
import { ANYONE_SIGNED_IN, chatOperation, STAFF } from '../declaration/declaration.ts';
import { id, nothing, text } from '../declaration/wire-types.ts';
import { CALL_FIELDS, MAX_SIGNAL_LENGTH, wireCall } from './wire.ts';

/** A page's own random mark. Each side of a call is held by the page that took it last. */
const seat = text(100).check(z.minLength(1));

const participant = { roles: ANYONE_SIGNED_IN, owns: { chatId: 'task' } } as const;

/** Rings the patient. Repeated while the call lasts, it gives the same call. */
export const startCall = chatOperation({
  id: 'startCall',
  origin: 'extension',
  kind: 'mutation',
  document: `mutation ($chatId: Int!, $seat: String!, $isRecorded: Boolean!) {
    startCall(chatId: $chatId, seat: $seat, isRecorded: $isRecorded) { ${CALL_FIELDS} }
  }`,
  access: { roles: STAFF, owns: { chatId: 'task' } },
  input: z.strictObject({ chatId: id, seat, isRecorded: z.boolean() }),
  reply: wireCall,
});

/** Answers a call, or moves the caller's side of it to this page. */
export const joinCall = chatOperation({
  id: 'joinCall',
  origin: 'extension',
  kind: 'mutation',
  document: `mutation ($chatId: Int!, $callId: Int!, $seat: String!) {
    joinCall(chatId: $chatId, callId: $callId, seat: $seat) { ${CALL_FIELDS} }
  }`,
  access: participant,
  input: z.strictObject({ chatId: id, callId: id, seat }),
  reply: wireCall,
});

/** Says that the page is still there, and replaces its signal. From a page without the seat it only reads. */
export const syncCall = chatOperation({
  id: 'syncCall',
  origin: 'extension',
  kind: 'mutation',
  document: `mutation ($chatId: Int!, $callId: Int!, $seat: String!, $signal: String, $isConnected: Boolean!) {
    syncCall(chatId: $chatId, callId: $callId, seat: $seat, signal: $signal, isConnected: $isConnected) {
      ${CALL_FIELDS}
    }
  }`,
  access: participant,
  input: z.strictObject({
    chatId: id,
    callId: id,
    seat,
    signal: z.nullish(text(MAX_SIGNAL_LENGTH)),
    isConnected: z.boolean(),
  }),
  reply: wireCall,
});

/** Rejects, cancels or hangs up, according to who asks and when. */
export const endCall = chatOperation({
  id: 'endCall',
  origin: 'extension',
  kind: 'mutation',
  document: `mutation ($chatId: Int!, $callId: Int!, $isLost: Boolean!) {
    endCall(chatId: $chatId, callId: $callId, isLost: $isLost) { ${CALL_FIELDS} }
  }`,
  access: participant,
  input: z.strictObject({ chatId: id, callId: id, isLost: z.boolean() }),
  reply: wireCall,
});

export const currentCall = chatOperation({
  id: 'currentCall',
  origin: 'extension',
  kind: 'query',
  document: `query { currentCall { ${CALL_FIELDS} } }`,
  access: { roles: ANYONE_SIGNED_IN },
  input: nothing,
  reply: z.nullable(wireCall),
});

/** The whole of a call after each change, so that a lost event is made good by the next. */
export const callEvents = chatOperation({
  id: 'callEvents',
  origin: 'extension',
  kind: 'subscription',
  document: `subscription { callEvents { ${CALL_FIELDS} } }`,
  access: { roles: ANYONE_SIGNED_IN },
  input: nothing,
  reply: wireCall,
});

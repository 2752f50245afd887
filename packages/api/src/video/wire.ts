import * as z from 'zod/mini';
import { id } from '../declaration/wire-types.ts';

export const MAX_SIGNAL_LENGTH = 64_000;

/** Extends the chat's schema. */
export const callTypeDefs = /* GraphQL */ `
  enum CallStatus {
    ringing
    answered
    ended
  }
  enum CallEnding {
    finished
    missed
    rejected
    failed
    dropped
  }
  type IceServer {
    urls: [String!]!
    username: String
    credential: String
  }
  type Call {
    id: Int!
    chatId: Int!
    version: Int!
    status: CallStatus!
    ending: CallEnding
    doctorName: String!
    speciality: String
    isRecorded: Boolean!
    seconds: Int
    seat: String
    otherSignal: String
    iceServers: [IceServer!]!
    isRelayOnly: Boolean!
  }
  extend type Query {
    currentCall: Call
  }
  extend type Mutation {
    startCall(chatId: Int!, seat: String!, isRecorded: Boolean!): Call!
    joinCall(chatId: Int!, callId: Int!, seat: String!): Call!
    syncCall(chatId: Int!, callId: Int!, seat: String!, signal: String, isConnected: Boolean!): Call!
    endCall(chatId: Int!, callId: Int!, isLost: Boolean!): Call!
  }
  extend type Subscription {
    callEvents: Call!
  }
`;

export const CALL_FIELDS = `id chatId version status ending doctorName speciality isRecorded seconds seat otherSignal
  iceServers { urls username credential } isRelayOnly`;

export const wireCall = z.strictObject({
  id,
  chatId: id,
  /** Grows with each change, since a reply and an event may overtake each other. */
  version: id,
  status: z.enum(['ringing', 'answered', 'ended']),
  ending: z.nullish(z.enum(['finished', 'missed', 'rejected', 'failed', 'dropped'])),
  doctorName: z.string(),
  speciality: z.nullish(z.string()),
  isRecorded: z.boolean(),
  /** Since the two first connected. Not an instant, because a phone's clock may be wrong. */
  seconds: z.nullish(z.int()),
  /** The page that holds the reader's own side. */
  seat: z.nullish(z.string()),
  /** JSON that the server passes on unread. */
  otherSignal: z.nullish(z.string()),
  iceServers: z.array(
    z.strictObject({ urls: z.array(z.string()), username: z.nullish(z.string()), credential: z.nullish(z.string()) }),
  ),
  isRelayOnly: z.boolean(),
});

import * as z from 'zod/mini';

const negotiation = z.object({
  /** The page that this is meant for. */
  partner: z.string(),
  /** Grows with each ICE restart. An answer repeats the round of its offer. */
  round: z.int(),
  sdp: z.string(),
  candidates: z.array(z.object({ candidate: z.string(), sdpMid: z.nullable(z.string()) })),
});

const signal = z.object({
  /** New for each connection that a page starts, so that the other side notices a reload. */
  peer: z.string(),
  negotiation: z.optional(negotiation),
  switches: z.object({ microphone: z.boolean(), camera: z.boolean() }),
});

export type Negotiation = z.output<typeof negotiation>;

/** Everything that one side has to say so far. It is sent whole each time, so none has to arrive but the last. */
export type Signal = z.output<typeof signal>;

export function readSignal(json: string | null | undefined): Signal | undefined {
  try {
    return signal.parse(JSON.parse(json ?? ''));
  } catch {
    return undefined;
  }
}

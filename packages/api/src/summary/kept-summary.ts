import { isPlainDate, type Summary } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { isRecord } from '../client/decode.ts';
import * as contract from './contract.ts';
import { toSummary, type SummaryReply } from './wire.ts';

export interface SummaryOwner {
  personId: number;
  /** The account among whose drafts the summary is kept. Left out for an observer, whose access may end at any time. */
  accountId?: number;
}

const draftName = (personId: number) => `summary.${personId}`;

/** Kept as it came and decoded again, so that what an older version left cannot break a screen. */
export function keptReply(client: Client, { accountId, personId }: SummaryOwner): SummaryReply | undefined {
  const { session, internal } = client;
  const kept = accountId && session.readDraft(accountId, draftName(personId));
  if (!isRecord(kept)) return undefined;
  const { date, askedAt, hasOurFormula, wire } = kept;
  if (typeof date !== 'string' || !isPlainDate(date) || typeof askedAt !== 'number' || !isRecord(wire))
    return undefined;
  return { date, askedAt, hasOurFormula: hasOurFormula === true, wire: internal.read(contract.summary, wire) };
}

/** A slow reply never replaces one that was asked for after it. A time still ahead came from a wrong clock. */
export function keepReply(client: Client, owner: SummaryOwner, reply: SummaryReply): void {
  const keptAt = keptReply(client, owner)?.askedAt ?? 0;
  const isOvertaken = keptAt > reply.askedAt && keptAt <= Date.now();
  if (owner.accountId && !isOvertaken) client.session.writeDraft(owner.accountId, draftName(owner.personId), reply);
}

/** The last summary that this device loaded, for when a new one fails to. */
export function keptSummary(client: Client, owner: SummaryOwner): Summary | undefined {
  const reply = keptReply(client, owner);
  return reply && toSummary(reply);
}

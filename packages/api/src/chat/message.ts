import type { Failure, Instant } from '@medcabinet/domain';
import type { Received } from '../client/client.ts';
import { isRecord } from '../client/decode.ts';
import { toInstant } from '../declaration/wire-types.ts';
import type { sendMessage } from './contract.ts';

export type WireMessage = Received<typeof sendMessage>;

export type ChatSide = 'patient' | 'staff';

export const wireTypeOf = { patient: 'client', staff: 'admin' } as const;

export interface ChatMessage {
  /** The same before and after the server has taken the message. */
  id: string;
  side: 'own' | 'other';
  kind: 'person' | 'automatic' | 'ai';
  /** Never set on an automatic or generated message: those must not stand under a doctor's name. */
  author?: string;
  text: string;
  sentAt: Instant;
  /** On own messages only. */
  delivery?: 'pending' | 'sent' | 'read' | 'failed';
  failure?: Failure;
}

function isFromAi(payload: string | null | undefined): boolean {
  try {
    const parsed: unknown = JSON.parse(payload ?? '');
    return isRecord(parsed) && parsed.source === 'ai';
  } catch {
    return false;
  }
}

export function toMessage(wire: WireMessage, viewer: ChatSide, readUpToId: number): ChatMessage {
  const shown = { text: wire.text, sentAt: toInstant(wire.createdAt), id: `#${wire.id}` };
  if (isFromAi(wire.additionalPayload)) return { ...shown, side: 'other', kind: 'ai' };
  if (wire.type === 'auto') return { ...shown, side: 'other', kind: 'automatic' };
  if (wire.type !== wireTypeOf[viewer]) return { ...shown, side: 'other', kind: 'person', author: wire.user?.name };
  return { ...shown, side: 'own', kind: 'person', delivery: wire.id <= readUpToId ? 'read' : 'sent' };
}

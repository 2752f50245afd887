import type { AttachedFile, Failure, Instant, MessagePayload } from '@medcabinet/domain';
import type { Received } from '../client/client.ts';
import { toInstant } from '../declaration/wire-types.ts';
import { toAttachedFile } from '../files/wire.ts';
import type { sendMessage } from './contract.ts';
import { readPayload } from './payload.ts';

export type WireMessage = Received<typeof sendMessage>;

export type ChatSide = 'patient' | 'staff';

export const wireTypeOf = { patient: 'client', staff: 'admin' } as const;

export interface ChatMessage {
  /** The same before and after the server has taken the message. */
  id: string;
  /** Absent until the server has taken it. */
  serverId?: number;
  side: 'own' | 'other';
  kind: 'person' | 'automatic' | 'ai';
  /** Never set on an automatic or generated message: those must not stand under a doctor's name. */
  author?: string;
  text: string;
  /** Those of an unsent message have no link yet. */
  files: AttachedFile[];
  payload?: MessagePayload;
  sentAt: Instant;
  /** On own messages only. */
  delivery?: 'pending' | 'sent' | 'read' | 'failed';
  failure?: Failure;
  /** It goes by itself once the connection is back. */
  isWaiting?: boolean;
}

export function toMessage(wire: WireMessage, viewer: ChatSide, readUpToId: number, origin: string): ChatMessage {
  const { payload, files, isFromAi } = readPayload(wire.additionalPayload, origin);
  const attached = (wire.files ?? []).map((file) => toAttachedFile(file, origin));
  const shown = {
    id: `#${wire.id}`,
    serverId: wire.id,
    text: wire.text,
    sentAt: toInstant(wire.createdAt),
    files: [...attached, ...files.filter((file) => !attached.some(({ id }) => id === file.id))],
    payload,
  };
  if (isFromAi) return { ...shown, side: 'other', kind: 'ai' };
  if (wire.type === 'auto') return { ...shown, side: 'other', kind: 'automatic' };
  if (wire.type !== wireTypeOf[viewer]) return { ...shown, side: 'other', kind: 'person', author: wire.user?.name };
  return { ...shown, side: 'own', kind: 'person', delivery: wire.id <= readUpToId ? 'read' : 'sent' };
}

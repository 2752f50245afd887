import type { MessagePayload } from '@medcabinet/domain';

const PROMPT_TYPES = { selectTimeslot: 'select_timeslot', missedCall: 'missed_call', clientCare: 'client_care' };

export function toWirePayload(payload: MessagePayload): object {
  if (payload.kind === 'choices') return { type: 'select', values: payload.choices };
  if (payload.kind === 'late') return { type: 'late', written_at: Math.floor(payload.writtenAt / 1000) };
  if (payload.kind !== 'person') return { type: PROMPT_TYPES[payload.kind], enabled: payload.isEnabled };
  return { type: 'user_info', avatar: payload.avatarUrl, title: payload.title, texts: payload.texts };
}

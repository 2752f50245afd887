import { fileKindOf, type AttachedFile, type MessagePayload, type PromptKind } from '@medcabinet/domain';
import { isRecord } from '../client/decode.ts';
import { toInstant } from '../declaration/wire-types.ts';
import { toLink, toPictureLink } from '../files/wire.ts';

const PROMPT_KINDS = new Map<unknown, PromptKind>([
  ['select_timeslot', 'selectTimeslot'],
  ['missed_call', 'missedCall'],
  ['client_care', 'clientCare'],
]);

type Fields = Record<string, unknown>;

function fieldsOf(json: string | null | undefined): Fields {
  try {
    const parsed: unknown = JSON.parse(json ?? '');
    return isRecord(parsed) ? parsed : {};
  } catch {
    return {};
  }
}

const textsIn = (value: unknown): string[] =>
  [value]
    .flat()
    .map((each) => (typeof each === 'string' || typeof each === 'number' ? String(each).trim() : ''))
    .filter(Boolean);

function toPayload(
  { type, enabled, values, title, texts, avatar, written_at: writtenAt }: Fields,
  origin: string,
): MessagePayload | undefined {
  const kind = PROMPT_KINDS.get(type);
  if (kind) return { kind, isEnabled: enabled === true || enabled === 1 };
  if (type === 'late' && typeof writtenAt === 'number') return { kind: 'late', writtenAt: toInstant(writtenAt) };
  const choices = [...new Set(textsIn(values))];
  if (type === 'select' && choices.length > 0) return { kind: 'choices', choices };
  const [name] = textsIn(title);
  if (type !== 'user_info' || !name) return undefined;
  const avatarUrl = toPictureLink(textsIn(avatar)[0], origin);
  return { kind: 'person', title: name, texts: textsIn(texts), avatarUrl };
}

function toFiles({ type, files }: Fields, origin: string): AttachedFile[] {
  if (type !== 'files') return [];
  return [files]
    .flat()
    .filter(isRecord)
    .flatMap(({ id, original_name: name, path, size }) => {
      if (typeof id !== 'number' || typeof name !== 'string' || typeof path !== 'string') return [];
      const [url, kind] = [toLink(path, origin), fileKindOf(name)];
      const previewUrl = (kind === 'image' && url) || undefined;
      return [{ id, name, url, kind, previewUrl, size: typeof size === 'number' ? size : undefined }];
    });
}

/** Reads `additionalPayload`. Whatever is broken or unknown in it counts as absent, so the message's text still shows. */
export function readPayload(json: string | null | undefined, origin: string) {
  const fields = fieldsOf(json);
  return { payload: toPayload(fields, origin), files: toFiles(fields, origin), isFromAi: fields.source === 'ai' };
}

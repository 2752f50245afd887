import { FILE_RULES, type AttachedFile, type FileKind } from '@medcabinet/domain';
import * as z from 'zod/mini';
import type { Tolerated } from '../client/decode.ts';
import { id } from '../declaration/wire-types.ts';

export const wireFile = z.strictObject({
  id,
  name: z.string(),
  size: z.nullish(z.number()),
  /** A signed link. */
  src: z.string(),
  /** The media type. */
  type: z.nullish(z.string()),
  fileType: z.nullish(z.enum(['document', 'audio', 'image', 'dcm', 'video'])),
  /** A signed link to a small copy of an image, and null for one that could not be read. Only our server sends it. */
  preview: z.nullish(z.string()),
});

/** The `files` of a form or a message: ids that `uploadFile` gave to the same caller. */
export const fileIds = z.array(id).check(z.maxLength(FILE_RULES.attachment.maxFiles));

const KINDS: Record<string, FileKind> = {
  document: 'document',
  audio: 'audio',
  image: 'image',
  dcm: 'dicom',
  video: 'video',
};

/** A link comes from the server and goes into `href`, so one that would run a script leads nowhere instead. */
export function toLink(link: string, origin: string): string {
  if (/^https?:\/\//i.test(link)) return link;
  return /^\/(?![/\\])/.test(link) ? origin + link : '';
}

/** For an `img` alone, where inline data can run nothing. */
export function toPictureLink(link: string | null | undefined, origin: string): string | undefined {
  return link?.startsWith('data:') ? link : toLink(link ?? '', origin) || undefined;
}

/** `origin` is that of the API which sent the file, for a link that is only a path. */
export function toAttachedFile(wire: Tolerated<z.output<typeof wireFile>>, origin: string): AttachedFile {
  const kind = KINDS[wire.fileType ?? ''];
  const preview = wire.preview === undefined && kind === 'image' ? wire.src : wire.preview;
  return {
    id: wire.id,
    name: wire.name,
    size: wire.size ?? undefined,
    url: toLink(wire.src, origin),
    kind,
    previewUrl: (preview && toLink(preview, origin)) || undefined,
  };
}

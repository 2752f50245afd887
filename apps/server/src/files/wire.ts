import type { operations, ReplyOf } from '@medcabinet/api/contract';
import { and, eq, inArray, isNull, type SQL } from 'drizzle-orm';
import type { Services } from '../services.ts';
import { linkTo } from './signed-links.ts';
import { files, uploads, type StoredFile } from './tables.ts';

type Signer = Pick<Services, 'db' | 'now'>;

type WireFile = ReplyOf<typeof operations.uploadFile>;

function fileTypeOf(mediaType: string): WireFile['fileType'] {
  if (mediaType === 'application/dicom') return 'dcm';
  return (['image', 'audio', 'video'] as const).find((kind) => mediaType.startsWith(`${kind}/`)) ?? 'document';
}

export async function toWireFile(signer: Signer, file: StoredFile, previewId: number | null): Promise<WireFile> {
  const { id, name, size, mediaType } = file;
  const preview = previewId === null ? null : await linkTo(signer, previewId);
  return { id, name, size, src: await linkTo(signer, id), type: mediaType, fileType: fileTypeOf(mediaType), preview };
}

async function filesBy(signer: Signer, owner: 'taskId' | 'messageId', where: SQL | undefined) {
  const rows = await signer.db
    .select({ ownerId: uploads[owner], previewId: uploads.previewId, file: files })
    .from(uploads)
    .innerJoin(files, eq(files.id, uploads.fileId))
    .where(where)
    .orderBy(files.id);
  const byOwner = new Map<number | null, WireFile[]>();
  for (const { ownerId, file, previewId } of rows) {
    byOwner.set(ownerId, [...(byOwner.get(ownerId) ?? []), await toWireFile(signer, file, previewId)]);
  }
  return (id: number): WireFile[] => byOwner.get(id) ?? [];
}

/** Resolves with a look-up by task id. The files of a task's chat are not among them. */
export const filesOfTasks = (signer: Signer, taskIds: number[]) =>
  filesBy(signer, 'taskId', and(inArray(uploads.taskId, taskIds), isNull(uploads.messageId)));

export const filesOfMessages = (signer: Signer, messageIds: number[]) =>
  filesBy(signer, 'messageId', inArray(uploads.messageId, messageIds));

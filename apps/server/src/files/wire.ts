import type { operations, ReplyOf } from '@medcabinet/api/contract';
import { and, eq, isNull, sql } from 'drizzle-orm';
import { prepared, type Slots } from '../database/prepared.ts';
import type { Services } from '../services.ts';
import { linkTo } from './signed-links.ts';
import { files, uploads, type StoredFile } from './tables.ts';

type Signer = Pick<Services, 'db' | 'now' | 'settings'>;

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

const attachedTo = (owner: 'taskId' | 'messageId') =>
  prepared((db, { ids }: Slots<{ ids: number[] }>) =>
    db
      .select({ ownerId: uploads[owner], previewId: uploads.previewId, file: files })
      .from(uploads)
      .innerJoin(files, eq(files.id, uploads.fileId))
      .where(and(sql`${uploads[owner]} = any(${ids})`, owner === 'taskId' ? isNull(uploads.messageId) : undefined))
      .orderBy(files.id),
  );

const [attachedToTasks, attachedToMessages] = [attachedTo('taskId'), attachedTo('messageId')];

async function filesBy(signer: Signer, select: ReturnType<typeof attachedTo>, ids: number[]) {
  const rows = ids.length > 0 ? await select(signer.db, { ids }) : [];
  const byOwner = new Map<number | null, WireFile[]>();
  for (const { ownerId, file, previewId } of rows) {
    byOwner.set(ownerId, [...(byOwner.get(ownerId) ?? []), await toWireFile(signer, file, previewId)]);
  }
  return (id: number): WireFile[] => byOwner.get(id) ?? [];
}

/** Resolves with a look-up by task id. The files of a task's chat are not among them. */
export const filesOfTasks = (signer: Signer, taskIds: number[]) => filesBy(signer, attachedToTasks, taskIds);

export const filesOfMessages = (signer: Signer, messageIds: number[]) =>
  filesBy(signer, attachedToMessages, messageIds);

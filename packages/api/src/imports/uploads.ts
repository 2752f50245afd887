import type { DiaryImport } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { sendFile } from '../files/calls.ts';
import { createUploadQueue } from '../files/uploads.ts';
import { uploadImport } from './contract.ts';
import { toDiaryImport } from './wire.ts';

/** A file leaves the list once it is an import. A time that has no zone in it is read in `timeZone`. */
export function createImportUploads(
  client: Client,
  to: { clientId: number; timeZone: string },
  onUploaded: (created: DiaryImport) => void,
) {
  return createUploadQueue(client, async (file, options) => {
    onUploaded(toDiaryImport(await sendFile(client, uploadImport, { ...to, file }, options)));
    return undefined;
  });
}

import { checkFile, FILE_RULES, fileKindOf } from '@medcabinet/domain';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { invalid } from '../calls/refusal.ts';
import { cleanFileName } from './file-name.ts';
import { isProgram, mediaTypeOf } from './media-type.ts';
import { checkQuota } from './quota.ts';
import { storeTogether, type StoreFile } from './stored-files.ts';
import { uploads } from './tables.ts';
import { toWireFile } from './wire.ts';

const A_PROGRAM = 'Внутри этого файла программа, а программы загружать нельзя.';

async function storePreview(store: StoreFile, accountId: number, image: Buffer): Promise<number | null> {
  // Loaded on first use, because the image library takes time and memory to start.
  const content = await (await import('./preview.ts')).previewOf(image);
  if (!content) return null;
  return (await store({ accountId, name: 'preview.jpg', mediaType: 'image/jpeg', content })).id;
}

export const fileHandlers = {
  async uploadFile({ file }, call) {
    const { accountId } = call.caller;
    const name = cleanFileName(file.name);
    const refusal = checkFile({ name, size: file.size }, FILE_RULES.attachment);
    if (refusal) throw invalid({ file: refusal.message });
    const content = Buffer.from(await file.arrayBuffer());
    if (isProgram(content)) throw invalid({ file: A_PROGRAM });
    await checkQuota(call, accountId, content.length);

    const mediaType = mediaTypeOf(content, fileKindOf(name) === 'audio');
    return storeTogether(call, async (store) => {
      const previewId = mediaType.startsWith('image/') ? await storePreview(store, accountId, content) : null;
      const stored = await store({ accountId, name, mediaType, content });
      const reply = await toWireFile(call, stored, previewId);
      await call.db.insert(uploads).values({ fileId: stored.id, previewId });
      return reply;
    });
  },
} satisfies HttpHandlers;

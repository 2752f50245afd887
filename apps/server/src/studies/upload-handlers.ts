import { createHash } from 'node:crypto';
import { BIRTHMARK_FILE_RULES, checkFile, COUGH_FILE_RULES, type FileRules } from '@medcabinet/domain';
import { countAttempt } from '../auth/attempt-limits.ts';
import type { Call } from '../calls/endpoint.ts';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { invalid, notFound } from '../calls/refusal.ts';
import { cleanFileName } from '../files/file-name.ts';
import { mediaTypeOf } from '../files/media-type.ts';
import { storeFile, storeTogether } from '../files/stored-files.ts';
import { addStudy } from './stored-studies.ts';

/** Less than a second in any format, or a header alone. */
const LEAST_AUDIO_BYTES = 1000;

const WHAT_FITS = 'Запишите кашель здесь или загрузите MP3, M4A, WAV или OGG.';

async function receive(call: Call, file: File, rules: FileRules) {
  if (!call.settings.hasExtensions) throw notFound();
  const name = cleanFileName(file.name);
  const refusal = checkFile({ name, size: file.size }, rules);
  if (refusal) throw invalid({ file: refusal.message });
  await countAttempt(call, 'studyFilesByAccount', String(call.caller.accountId));
  const content = Buffer.from(await file.arrayBuffer());
  return { name, content, fingerprint: createHash('sha256').update(content).digest('base64url') };
}

function audioProblem(mediaType: string, size: number): string | undefined {
  if (mediaType === 'audio/amr') return `Это запись в формате AMR, а браузеры его не воспроизводят. ${WHAT_FITS}`;
  if (!mediaType.startsWith('audio/')) return `В этом файле не аудиозапись. ${WHAT_FITS}`;
  return size < LEAST_AUDIO_BYTES ? 'Запись слишком короткая или скопирована не до конца.' : undefined;
}

export const studyUploadHandlers = {
  async uploadBirthmark({ clientId: personId, file }, call) {
    // What the photo is, its content says: a HEIC is refused by that name, whatever it is called.
    const { content, fingerprint } = await receive(call, file, { ...BIRTHMARK_FILE_RULES, types: undefined });
    // Loaded on first use, because the image library takes time and memory to start.
    const { photo, thumbnail } = await (await import('./clean-photo.ts')).cleanPhoto(content);
    const jpeg = { accountId: call.caller.accountId, name: 'Родинка.jpg', mediaType: 'image/jpeg' };
    const pictures = await storeTogether(call, async (store) => ({
      fileId: (await store({ ...jpeg, content: photo })).id,
      thumbnailId: (await store({ ...jpeg, content: thumbnail })).id,
    }));
    return addStudy(call, { personId, kind: 'birthmark', ...pictures, fingerprint });
  },

  async uploadCough({ clientId: personId, file }, call) {
    const { name, content, fingerprint } = await receive(call, file, COUGH_FILE_RULES);
    const mediaType = mediaTypeOf(content, true);
    const problem = audioProblem(mediaType, content.length);
    if (problem) throw invalid({ file: problem });
    const { id: fileId } = await storeFile(call, { accountId: call.caller.accountId, name, mediaType, content });
    return addStudy(call, { personId, kind: 'cough', fileId, fingerprint });
  },
} satisfies HttpHandlers;

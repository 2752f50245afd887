import { shortenFileName } from '@medcabinet/domain';

/** In letters. Most file systems take 255 bytes, and a Cyrillic letter is two. */
const MAX_NAME_LENGTH = 120;

/** Control and direction marks go: with one of those, `gpj.exe` is shown as `exe.jpg`. */
export function cleanFileName(given: string): string {
  const name = given
    .normalize()
    // How browsers write a quote in a form's file name.
    .replaceAll('%22', '"')
    .replaceAll(/[\p{Cc}\p{Surrogate}\p{Bidi_Control}]/gu, '')
    .replaceAll(/[/\\]/g, '_')
    .trim();
  return shortenFileName(name, MAX_NAME_LENGTH) || 'файл';
}

/** By RFC 6266: a plain name for old clients, and the real one in UTF-8. */
export function contentDisposition(type: 'inline' | 'attachment', name: string): string {
  const plain = name.replaceAll(/[^\w .()-]/g, '_');
  const encoded = encodeURIComponent(name).replaceAll(/['()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return `${type}; filename="${plain}"; filename*=UTF-8''${encoded}`;
}

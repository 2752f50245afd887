import type { AttachedFile } from '@medcabinet/domain';
import { Attachment } from '../Attachment/Attachment.tsx';
import { AudioPlayer } from '../AudioPlayer/AudioPlayer.tsx';
import * as styles from './AttachedFiles.css.ts';
import { useHeldLink } from './use-held-link.ts';

export interface AttachedFilesProps {
  /** One whose `url` is empty is only named. */
  files: readonly AttachedFile[];
  /** Called when a person retries a recording that failed: the moment to fetch fresh links. */
  onStale?: () => void;
}

function StoredFile({ file, onStale }: { file: AttachedFile; onStale?: () => void }) {
  const { name, size, url, kind, previewUrl } = file;
  const { src, hasFailed, watchProps } = useHeldLink(previewUrl ?? url);
  return (
    <li className={styles.framed} {...watchProps}>
      {previewUrl && !hasFailed && (
        <a className={styles.opener} href={url} target="_blank" rel="noreferrer">
          <img className={styles.picture} src={src} alt={`Открыть изображение «${name}»`} loading="lazy" />
        </a>
      )}
      {kind === 'audio' && <AudioPlayer src={src} label="Аудиозапись" onRetry={onStale} />}
      {kind === 'video' && !hasFailed && (
        // oxlint-disable-next-line jsx-a11y/media-has-caption -- a person's own recording has no captions to offer
        <video className={styles.picture} src={src} aria-label={`Видео «${name}»`} preload="metadata" controls />
      )}
      <Attachment name={name} size={size} href={url} />
    </li>
  );
}

/** The files of a message or a request: pictures shown, recordings played, and each one downloadable. */
export function AttachedFiles({ files, onStale }: AttachedFilesProps) {
  if (files.length === 0) return null;
  return (
    <ul className={styles.list} aria-label="Файлы">
      {files.map((file) =>
        file.url ? (
          <StoredFile key={file.id} file={file} onStale={onStale} />
        ) : (
          <li key={file.id}>
            <Attachment name={file.name} size={file.size} />
          </li>
        ),
      )}
    </ul>
  );
}

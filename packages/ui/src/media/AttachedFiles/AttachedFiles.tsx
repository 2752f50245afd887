import type { AttachedFile } from '@medcabinet/domain';
import { Attachment } from '../Attachment/Attachment.tsx';
import { AudioPlayer } from '../AudioPlayer/AudioPlayer.tsx';
import { Problem } from '../Problem/Problem.tsx';
import * as styles from './AttachedFiles.css.ts';
import { useGuardedFile, type FileLoader } from './use-guarded-file.ts';
import { useHeldLink } from './use-held-link.ts';

export interface AttachedFilesProps {
  /** One whose `url` is empty is only named. */
  files: readonly AttachedFile[];
  /** Called when a person retries a recording that failed: the moment to fetch fresh links. */
  onStale?: () => void;
  /** Gives a loader for a link that opens only with credentials, and nothing for one that opens by itself. */
  loaderOf?: (url: string) => FileLoader | undefined;
}

function Media({ file, onStale }: { file: AttachedFile; onStale?: () => void }) {
  const { name, url, kind, previewUrl } = file;
  const { src, hasFailed, watchProps } = useHeldLink(previewUrl ?? url);
  if (kind === 'audio') {
    return (
      <div className={styles.player} {...watchProps}>
        <AudioPlayer src={src} label="Аудиозапись" onRetry={onStale} />
      </div>
    );
  }
  if (hasFailed) return null;
  if (kind === 'video') {
    return (
      // oxlint-disable-next-line jsx-a11y/media-has-caption -- a person's own recording has no captions to offer
      <video
        className={styles.picture}
        src={src}
        aria-label={`Видео «${name}»`}
        preload="metadata"
        controls
        {...watchProps}
      />
    );
  }
  return (
    previewUrl && (
      <a className={styles.opener} href={url} target="_blank" rel="noreferrer" {...watchProps}>
        <img className={styles.picture} src={src} alt={`Открыть изображение «${name}»`} loading="lazy" />
      </a>
    )
  );
}

function GuardedFile({ file, loader }: { file: AttachedFile; loader: FileLoader }) {
  const { url, problem, isLoading, open } = useGuardedFile(file, loader);
  return (
    <li className={styles.framed}>
      {url && <Media file={{ ...file, url, previewUrl: file.previewUrl && url }} />}
      <Attachment name={file.name} size={file.size} detail={isLoading ? 'Загружаем…' : undefined} onOpen={open} />
      {problem && (
        <div className={styles.problem} role="alert">
          <Problem>{`Файл не открылся. ${problem}`}</Problem>
        </div>
      )}
    </li>
  );
}

function StoredFile({ file, onStale, loaderOf }: Omit<AttachedFilesProps, 'files'> & { file: AttachedFile }) {
  const loader = loaderOf?.(file.url);
  if (loader) return <GuardedFile file={file} loader={loader} />;
  return (
    <li className={styles.framed}>
      <Media file={file} onStale={onStale} />
      <Attachment name={file.name} size={file.size} href={file.url} />
    </li>
  );
}

/** The files of a message or a request: pictures shown, recordings played, and each one downloadable. */
export function AttachedFiles({ files, ...access }: AttachedFilesProps) {
  if (files.length === 0) return null;
  return (
    <ul className={styles.list} aria-label="Файлы">
      {files.map((file) =>
        file.url ? (
          <StoredFile key={file.id} file={file} {...access} />
        ) : (
          <li key={file.id}>
            <Attachment name={file.name} size={file.size} />
          </li>
        ),
      )}
    </ul>
  );
}

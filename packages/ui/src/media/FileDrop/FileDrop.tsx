import { acceptedExtensions, describeFileRules, FILE_RULES, type FileRules } from '@medcabinet/domain';
import { Paperclip } from 'lucide-react';
import { useId, type Ref } from 'react';
import { useObjectRef } from 'react-aria';
import { DropZone, FileTrigger } from 'react-aria-components';
import { Button } from '../../actions/Button/Button.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { Inline } from '../../layout/Inline/Inline.tsx';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { Attachment, type AttachmentProps } from '../Attachment/Attachment.tsx';
import { Problem } from '../Problem/Problem.tsx';
import * as styles from './FileDrop.css.ts';
import { useFileIntake } from './use-file-intake.ts';

export interface FileDropItem extends Pick<AttachmentProps, 'name' | 'size' | 'upload' | 'href'> {
  id: string;
}

export interface FileDropProps {
  label: string;
  /** Replaces the line that states the limits. */
  description?: string;
  /** One of `FILE_RULES` or your own. By default ten files of 4 MB each. */
  rules?: FileRules;
  /** What is attached so far. The caller does the uploading and reports its progress here. */
  files?: readonly FileDropItem[];
  /** Gets only the files that keep the rules; the others are refused on screen. */
  onAdd: (files: File[]) => void;
  /** Also cancels an upload that is under way. */
  onRemove?: (id: string) => void;
  onRetry?: (id: string) => void;
  /** The form's own complaint, such as a required file. */
  error?: string;
  isDisabled?: boolean;
  /** The button, so that a form can focus the field. */
  ref?: Ref<HTMLButtonElement>;
}

/** Takes files by picker, drop or paste, and lists them with their progress. */
export function FileDrop({
  label,
  rules = FILE_RULES.default,
  description = describeFileRules(rules),
  files = [],
  onAdd,
  onRemove,
  onRetry,
  error,
  isDisabled,
  ref,
}: FileDropProps) {
  const id = useId();
  const button = useObjectRef(ref);
  const intake = useFileIntake(rules, files.length, onAdd);
  const noun = rules.maxFiles > 1 ? 'файлы' : 'файл';
  const storedCount = files.filter(({ upload }) => !upload).length;

  function actOn(file: FileDropItem, action: FileDropProps['onRemove']) {
    if (!action || isDisabled) return undefined;
    return () => {
      // The pressed button is about to disappear and would take the focus with it.
      button.current?.focus({ preventScroll: true });
      intake.forgetRefusals();
      action(file.id);
    };
  }

  return (
    <div
      className={styles.field}
      role="group"
      aria-labelledby={`${id}label`}
      aria-describedby={error ? `${id}error ${id}limits` : `${id}limits`}
      data-invalid={error ? true : undefined}
    >
      <Text id={`${id}label`} weight="medium">
        {label}
      </Text>
      <DropZone
        className={styles.zone}
        aria-label={`Вставить ${noun} из буфера обмена`}
        isDisabled={isDisabled}
        onDrop={({ items }) => void intake.takeDropped(items)}
      >
        <Inline justify="center" gap={3}>
          <FileTrigger
            allowsMultiple={rules.maxFiles > 1}
            acceptedFileTypes={rules.types && acceptedExtensions(rules.types)}
            onSelect={(chosen) => intake.take(Array.from(chosen ?? []))}
          >
            <Button ref={button} variant="secondary" icon={Paperclip} isDisabled={isDisabled}>
              Выбрать {noun}
            </Button>
          </FileTrigger>
          {!isDisabled && <span className={styles.dragHint}>или перетащите сюда</span>}
        </Inline>
        <Text id={`${id}limits`} size="small" tone="muted" align="center">
          {description}
        </Text>
      </DropZone>
      <div className={styles.refusals} role="alert">
        {intake.refusals.map((message, place) => (
          <Problem key={`${intake.attempt}-${place}`}>{message}</Problem>
        ))}
        {error && <Problem id={`${id}error`}>{error}</Problem>}
      </div>
      {files.length > 0 && (
        <Stack as="ul" gap={2}>
          {files.map((file) => (
            <li key={file.id}>
              <Attachment {...file} onRemove={actOn(file, onRemove)} onRetry={actOn(file, onRetry)} />
            </li>
          ))}
        </Stack>
      )}
      <span className={styles.spoken} aria-live="polite" aria-atomic>
        {files.length > 0 && `Загружено файлов: ${storedCount} из ${files.length}`}
      </span>
    </div>
  );
}

import { FILE_RULES, uploadsProblem, type ChosenFile, type FileRules } from '@medcabinet/domain';
import { ArrowUp, Paperclip } from 'lucide-react';
import { useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components';
import { IconButton } from '../../actions/IconButton/IconButton.tsx';
import { VisuallyHidden } from '../../display/VisuallyHidden/VisuallyHidden.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { Attachment } from '../../media/Attachment/Attachment.tsx';
import { useDropZone } from '../../media/FileDrop/use-drop-zone.ts';
import { useFileIntake } from '../../media/FileDrop/use-file-intake.ts';
import { Problem } from '../../media/Problem/Problem.tsx';
import * as styles from './ChatComposer.css.ts';

/** Safari ends a composition before the key event that ends it, and marks that event only by this code. */
const IME_KEY_CODE = 229;

const NOTHING_TO_SEND = 'Напишите сообщение или прикрепите файл.';

interface ComposerFiles {
  rules: FileRules;
  files: readonly ChosenFile[];
  /** Gets only the files that keep the rules; the others are refused on screen. */
  onAdd: (files: File[]) => void;
  onRemove: (id: string) => void;
  onRetry: (id: string) => void;
}

export interface ChatComposerProps {
  value: string;
  onChange: (value: string) => void;
  /** Not called with neither text nor a file, nor while a file is not uploaded. Clear `value` once the message is safe. */
  onSend: () => void;
  /** Why the message cannot go. */
  error?: string;
  /** Takes files by the paperclip, a drop or a paste. It is the `field` of `useUploads`. */
  attach?: ComposerFiles;
  /** Further icon buttons, beside the paperclip. */
  tools?: ReactNode;
}

function isSendKey({ key, shiftKey, ctrlKey, metaKey, nativeEvent }: KeyboardEvent): boolean {
  if (key !== 'Enter' || shiftKey || nativeEvent.isComposing || nativeEvent.keyCode === IME_KEY_CODE) return false;
  // An on-screen keyboard has no Shift+Enter, so there Enter has to break the line.
  return ctrlKey || metaKey || !window.matchMedia('(pointer: coarse)').matches;
}

export function ChatComposer({ value, onChange, onSend, error, attach, tools }: ChatComposerProps) {
  const errorId = useId();
  const inputRef = useRef<HTMLTextAreaElement>(null);
  const files = attach?.files ?? [];
  const intake = useFileIntake(attach?.rules ?? FILE_RULES.attachment, files.length, (added) => attach?.onAdd(added));
  const zoneProps = useDropZone(!attach, intake.take);
  const hasContent = value.trim() !== '' || files.length > 0;
  const obstacle = hasContent ? uploadsProblem(files) : NOTHING_TO_SEND;
  const [wasSentEarly, setWasSentEarly] = useState(false);
  if (wasSentEarly && !obstacle) setWasSentEarly(false);
  const problem = wasSentEarly ? obstacle : error;

  function send() {
    inputRef.current?.focus();
    if (obstacle) return setWasSentEarly(true);
    intake.forgetRefusals();
    onSend();
  }

  function sendOnEnter(event: KeyboardEvent) {
    if (!isSendKey(event)) return;
    event.preventDefault();
    send();
  }

  const actOn = (id: string, action?: (id: string) => void) => () => {
    // The pressed button is about to disappear and would take the focus with it.
    inputRef.current?.focus({ preventScroll: true });
    intake.forgetRefusals();
    action?.(id);
  };

  return (
    <div className={styles.composer} {...zoneProps}>
      {(files.length > 0 || intake.refusals.length > 0) && (
        <div className={styles.tray}>
          {intake.refusals.length > 0 && (
            <div key={intake.attempt} role="alert">
              {intake.refusals.map((message, place) => (
                <Problem key={`${intake.attempt}-${place}`}>{message}</Problem>
              ))}
            </div>
          )}
          {files.length > 0 && (
            <ul className={styles.files} aria-label="Файлы к сообщению">
              {files.map(({ id, name, size, upload }) => (
                <li key={id}>
                  <Attachment
                    name={name}
                    size={size}
                    upload={upload}
                    onRemove={actOn(id, attach?.onRemove)}
                    onRetry={actOn(id, attach?.onRetry)}
                  />
                </li>
              ))}
            </ul>
          )}
        </div>
      )}
      {problem && (
        <Text id={errorId} size="small" tone="danger" weight="medium">
          <span role="alert">{problem}</span>
        </Text>
      )}
      <div className={styles.row}>
        {attach && (
          <FileTrigger hidden allowsMultiple onSelect={(chosen) => intake.take(Array.from(chosen ?? []))}>
            <IconButton icon={Paperclip} label="Прикрепить файл" />
          </FileTrigger>
        )}
        {tools}
        <div className={styles.grower} data-text={value}>
          <textarea
            ref={inputRef}
            className={styles.input}
            rows={1}
            aria-label="Сообщение"
            placeholder="Сообщение"
            aria-invalid={Boolean(problem)}
            aria-describedby={problem ? errorId : undefined}
            value={value}
            onChange={(event) => onChange(event.target.value)}
            onKeyDown={sendOnEnter}
            onBlur={() => setWasSentEarly(wasSentEarly && hasContent)}
          />
        </div>
        <IconButton icon={ArrowUp} label="Отправить" variant={obstacle ? 'secondary' : 'primary'} onPress={send} />
        <VisuallyHidden>
          <span aria-live="polite" aria-atomic>
            {files.length > 0 && `Загружено файлов: ${files.filter(({ upload }) => !upload).length} из ${files.length}`}
          </span>
        </VisuallyHidden>
      </div>
    </div>
  );
}

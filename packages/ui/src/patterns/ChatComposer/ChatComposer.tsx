import { ArrowUp, Paperclip } from 'lucide-react';
import { useId, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { IconButton } from '../../actions/IconButton/IconButton.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import * as styles from './ChatComposer.css.ts';

/** Safari ends a composition before the key event that ends it, and marks that event only by this code. */
const IME_KEY_CODE = 229;

export interface ChatComposerProps {
  value: string;
  onChange: (value: string) => void;
  /** Not called while there is neither text nor an attachment. Clear `value` once the message is safe. */
  onSend: () => void;
  /** Why the message cannot go. */
  error?: string;
  isSending?: boolean;
  /** Adds the paperclip button. */
  onAttach?: () => void;
  /** The files chosen so far. Leave it out when there are none. */
  attachments?: ReactNode;
}

function isSendKey({ key, shiftKey, ctrlKey, metaKey, nativeEvent }: KeyboardEvent): boolean {
  if (key !== 'Enter' || shiftKey || nativeEvent.isComposing || nativeEvent.keyCode === IME_KEY_CODE) return false;
  // An on-screen keyboard has no Shift+Enter, so there Enter has to break the line.
  return ctrlKey || metaKey || !window.matchMedia('(pointer: coarse)').matches;
}

export function ChatComposer({ value, onChange, onSend, error, isSending, onAttach, attachments }: ChatComposerProps) {
  const errorId = useId();
  const inputRef = useRef<HTMLTextAreaElement>(null);
  const hasContent = value.trim() !== '' || Boolean(attachments);

  function send() {
    inputRef.current?.focus();
    if (hasContent && !isSending) onSend();
  }

  function sendOnEnter(event: KeyboardEvent) {
    if (!isSendKey(event)) return;
    event.preventDefault();
    send();
  }

  return (
    <div className={styles.composer}>
      {attachments}
      {error && (
        <Text id={errorId} size="small" tone="danger" weight="medium">
          <span role="alert">{error}</span>
        </Text>
      )}
      <div className={styles.row}>
        {onAttach && <IconButton icon={Paperclip} label="Прикрепить файл" onPress={onAttach} />}
        <div className={styles.grower} data-text={value}>
          <textarea
            ref={inputRef}
            className={styles.input}
            rows={1}
            aria-label="Сообщение"
            placeholder="Сообщение"
            aria-invalid={Boolean(error)}
            aria-describedby={error ? errorId : undefined}
            value={value}
            onChange={(event) => onChange(event.target.value)}
            onKeyDown={sendOnEnter}
          />
        </div>
        <IconButton
          icon={ArrowUp}
          label="Отправить"
          variant={hasContent ? 'primary' : 'secondary'}
          isPending={isSending}
          onPress={send}
        />
      </div>
    </div>
  );
}

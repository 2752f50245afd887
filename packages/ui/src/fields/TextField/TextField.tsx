import { Search, X } from 'lucide-react';
import { useRef } from 'react';
import { TextField as AriaTextField, Input } from 'react-aria-components';
import { IconButton } from '../../actions/IconButton/IconButton.tsx';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import type { FieldProps } from '../Field/field-props.ts';
import * as styles from '../Field/Field.css.ts';
import { FieldLayout } from '../Field/FieldLayout.tsx';
import { useField } from '../Field/use-field.ts';

export interface TextFieldProps extends FieldProps<string> {
  /** `search` adds an icon and a button that clears the text. With no `placeholder`, its label stands inside it. */
  type?: 'text' | 'email' | 'search';
  /** Which on-screen keyboard to show. */
  inputMode?: 'text' | 'numeric' | 'decimal' | 'email' | 'tel' | 'url' | 'search';
  /** An HTML autofill token, such as `given-name`. */
  autoComplete?: string;
  placeholder?: string;
}

/** Browsers rewrite «почта.рф» in a real e-mail input as punycode under the caret, so only its keyboard is borrowed. */
const EMAIL_INPUT = { inputMode: 'email', autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false } as const;

export function TextField(props: TextFieldProps) {
  const { value, type = 'text', inputMode, autoComplete, placeholder, autoFocus, isDisabled } = props;
  const field = useField(props, { isEmpty: value.trim() === '' });
  const inputRef = useRef<HTMLInputElement>(null);
  const isSearch = type === 'search';

  function clear() {
    field.change('');
    inputRef.current?.focus();
  }

  return (
    <AriaTextField
      {...field.root}
      className={styles.field}
      type={isSearch ? 'search' : 'text'}
      value={value}
      onChange={field.change}
      autoFocus={autoFocus}
      inputMode={inputMode}
      autoComplete={autoComplete ?? (type === 'email' ? 'email' : undefined)}
    >
      <FieldLayout {...field.layout} isLabelHidden={isSearch && !placeholder}>
        <div className={styles.box}>
          {isSearch && (
            <span className={styles.leading}>
              <Icon glyph={Search} />
            </span>
          )}
          <Input
            ref={inputRef}
            className={styles.input}
            placeholder={placeholder ?? (isSearch ? props.label : undefined)}
            {...(type === 'email' && EMAIL_INPUT)}
          />
          {isSearch && value && <IconButton icon={X} label="Очистить" isDisabled={isDisabled} onPress={clear} />}
        </div>
      </FieldLayout>
    </AriaTextField>
  );
}

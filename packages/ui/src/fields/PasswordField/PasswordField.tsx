import { Eye, EyeOff } from 'lucide-react';
import { useState, type KeyboardEvent } from 'react';
import { TextField as AriaTextField, Input } from 'react-aria-components';
import { IconButton } from '../../actions/IconButton/IconButton.tsx';
import type { FieldProps } from '../Field/field-props.ts';
import * as styles from '../Field/Field.css.ts';
import { FieldLayout } from '../Field/FieldLayout.tsx';
import { useField } from '../Field/use-field.ts';

export interface PasswordFieldProps extends FieldProps<string> {
  /** `new-password` has a password manager offer to make one up. */
  autoComplete?: 'current-password' | 'new-password';
}

export function PasswordField(props: PasswordFieldProps) {
  const { value, autoComplete = 'current-password', autoFocus, isDisabled } = props;
  const field = useField(props, { isEmpty: value === '' });
  const [isShown, setShown] = useState(false);
  const [isCapsLockOn, setCapsLockOn] = useState(false);
  const readCapsLock = (event: KeyboardEvent) => setCapsLockOn(event.getModifierState('CapsLock'));

  return (
    <AriaTextField
      {...field.root}
      className={styles.field}
      type={isShown ? 'text' : 'password'}
      value={value}
      onChange={field.change}
      autoFocus={autoFocus}
      autoComplete={autoComplete}
    >
      <FieldLayout {...field.layout}>
        <div className={styles.box}>
          <Input
            className={styles.input}
            autoCapitalize="none"
            autoCorrect="off"
            spellCheck={false}
            onKeyUp={readCapsLock}
          />
          <IconButton
            icon={isShown ? EyeOff : Eye}
            label={isShown ? 'Скрыть пароль' : 'Показать пароль'}
            isDisabled={isDisabled}
            onPress={() => setShown(!isShown)}
          />
        </div>
      </FieldLayout>
      <div aria-live="polite">
        {isCapsLockOn && <p className={styles.description}>Включены заглавные буквы (Caps Lock)</p>}
      </div>
    </AriaTextField>
  );
}

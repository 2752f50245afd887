import { MIN_NEW_PASSWORD_LENGTH } from '@medcabinet/domain';
import { PasswordField } from '@medcabinet/ui';
import type { NewPassword } from './new-password.ts';

interface NewPasswordFieldsProps {
  value: NewPassword;
  onChange: (value: NewPassword) => void;
  autoFocus?: boolean;
}

/** The fields `password` and `repeat`, for a Form whose `problems` include `newPasswordProblems`. */
export function NewPasswordFields({ value, onChange, autoFocus }: NewPasswordFieldsProps) {
  return (
    <>
      <PasswordField
        label="Новый пароль"
        name="password"
        description={`От ${MIN_NEW_PASSWORD_LENGTH} символов. Подойдёт фраза из нескольких слов.`}
        autoComplete="new-password"
        value={value.password}
        onChange={(password) => onChange({ ...value, password })}
        isRequired
        autoFocus={autoFocus}
      />
      <PasswordField
        label="Повторите пароль"
        name="repeat"
        autoComplete="new-password"
        value={value.repeat}
        onChange={(repeat) => onChange({ ...value, repeat })}
        isRequired
      />
    </>
  );
}

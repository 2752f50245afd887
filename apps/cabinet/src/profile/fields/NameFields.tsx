import type { PersonName } from '@medcabinet/domain';
import { TextField } from '@medcabinet/ui';

interface NameFieldsProps {
  value: PersonName;
  /** Gives only the part that was edited. */
  onChange: (change: PersonName) => void;
  /** Lets the browser fill in its user's name. Leave it off for a relative. */
  isOwn?: boolean;
  hasMiddleName?: boolean;
}

/** Fields named `lastName`, `firstName` and `middleName`. Give their Form `nameProblems(value, stored)`. */
export function NameFields({ value, onChange, isOwn = false, hasMiddleName = true }: NameFieldsProps) {
  const part = (name: keyof PersonName, autofill: string) => ({
    name,
    value: value[name] ?? '',
    onChange: (text: string) => onChange({ [name]: text }),
    autoComplete: isOwn ? autofill : 'off',
  });
  return (
    <>
      <TextField label="Фамилия" {...part('lastName', 'family-name')} isRequired />
      <TextField label="Имя" {...part('firstName', 'given-name')} isRequired />
      {hasMiddleName && <TextField label="Отчество" {...part('middleName', 'additional-name')} />}
    </>
  );
}

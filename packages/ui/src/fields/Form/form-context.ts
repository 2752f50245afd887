import { createContext } from 'react';

/** Messages by field name. An `undefined` message means that all is well. */
export type FormErrors = Readonly<Record<string, string | undefined>>;

export interface RegisteredField {
  name: string | undefined;
  label: string;
  /** Whether the value stops the form from being submitted. */
  hasProblem: boolean;
  /** The message on screen now. */
  error: string | undefined;
  onSubmitAttempt: () => void;
}

interface FormContextValue {
  problems: FormErrors | undefined;
  errors: FormErrors | undefined;
  /** Returns the function that takes the field off the form. */
  register: (id: string, field: RegisteredField) => () => void;
}

export const FormContext = createContext<FormContextValue | undefined>(undefined);

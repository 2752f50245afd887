export interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  /** The key under which the surrounding Form's `problems` and `errors` address this field. */
  name?: string;
  /** A hint that stays visible, unlike a placeholder. */
  description?: string;
  /** Shown at once and for as long as it is given. Inside a Form, prefer its `problems` and `errors`. */
  error?: string;
  /** While such a field is empty, its Form says so instead of submitting. */
  isRequired?: boolean;
  isDisabled?: boolean;
  autoFocus?: boolean;
  onBlur?: () => void;
}

/** For a choice that starts unmade and cannot be taken back: `value` may be null, but `onChange` never gives null. */
export interface ChoiceProps<Value> extends Omit<FieldProps<Value>, 'value'> {
  value: Value | null;
}

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
  description?: string;
  isDisabled?: boolean;
}

import {
  formatPhone,
  parsePhone,
  phoneCountries,
  phoneCountryOf,
  phoneProblem,
  type PhoneCountry,
} from '@medcabinet/domain';
import { useLayoutEffect, useRef, useState, type ChangeEvent, type ClipboardEvent } from 'react';
import { TextField as AriaTextField, Input } from 'react-aria-components';
import type { FieldProps } from '../Field/field-props.ts';
import * as fieldStyles from '../Field/Field.css.ts';
import { FieldLayout } from '../Field/FieldLayout.tsx';
import { useField } from '../Field/use-field.ts';
import { CountrySelect } from './CountrySelect.tsx';
import { digitsOf, editPhone, phoneValueOf, type PhoneText } from './phone-edit.ts';
import * as styles from './PhoneField.css.ts';

export interface PhoneFieldProps extends FieldProps<string> {
  /** International digits, such as `79161234567`; empty when nothing is typed. */
  value: string;
  /** `username` on a sign-in form, so that a password manager pairs it with the password; `off` for someone else's number. */
  autoComplete?: 'tel' | 'username' | 'off';
}

/** A paste with this many digits is a number of its own, not a piece of the one in the field. */
const WHOLE_NUMBER = 8;

export function PhoneField(props: PhoneFieldProps) {
  const { value, autoComplete = 'tel', autoFocus, isDisabled } = props;
  const field = useField(props, { isEmpty: !value, problem: value ? phoneProblem(value) : undefined });
  const inputRef = useRef<HTMLInputElement>(null);
  const [region, setRegion] = useState('RU');
  const [draft, setDraft] = useState<PhoneText>();

  const text = draft && phoneValueOf(draft.text) === value ? draft.text : formatPhone(value);
  const home = phoneCountries.find((candidate) => candidate.region === region);
  const country = text ? phoneCountryOf(digitsOf(text), region) : home;

  useLayoutEffect(() => {
    const input = inputRef.current;
    if (draft && input === document.activeElement) input?.setSelectionRange(draft.caret, draft.caret);
  }, [draft]);

  function apply(next: PhoneText) {
    setDraft(next);
    if (phoneValueOf(next.text) !== value) field.change(phoneValueOf(next.text));
  }

  function replace(digits: string) {
    const next = formatPhone(digits);
    apply({ text: next, caret: next.length });
  }

  function type({ target, nativeEvent }: ChangeEvent<HTMLInputElement>) {
    const inputType = nativeEvent instanceof InputEvent ? nativeEvent.inputType : '';
    const caret = target.selectionStart ?? target.value.length;
    apply(editPhone({ previous: text, text: target.value, caret, inputType, region }));
  }

  function paste(event: ClipboardEvent) {
    const pasted = event.clipboardData.getData('text');
    if (digitsOf(pasted).length < WHOLE_NUMBER) return;
    event.preventDefault();
    replace(parsePhone(pasted, !value && country ? country.region : region));
  }

  function chooseCountry(next: PhoneCountry) {
    setRegion(next.region);
    const national = digitsOf(text).slice(country?.dialCode.length);
    replace(national && next.dialCode + national);
  }

  return (
    <AriaTextField
      {...field.root}
      className={fieldStyles.field}
      type="tel"
      value={text}
      autoFocus={autoFocus}
      autoComplete={autoComplete}
    >
      <FieldLayout {...field.layout}>
        <div className={fieldStyles.box}>
          <CountrySelect value={country} onChange={chooseCountry} isDisabled={isDisabled} />
          <Input
            ref={inputRef}
            className={styles.input}
            placeholder={home?.dialCode === '7' ? '+7(___)___-____' : `+${home?.dialCode ?? ''}`}
            onChange={type}
            onPaste={paste}
          />
        </div>
      </FieldLayout>
    </AriaTextField>
  );
}

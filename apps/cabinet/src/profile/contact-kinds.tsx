import {
  emailProblem,
  formatEmail,
  formatPhone,
  MAX_ADDITIONAL_CONTACTS,
  normalizeEmail,
  phoneProblem,
  type Profile,
} from '@medcabinet/domain';
import { PhoneField, TextField, type FieldProps, type FormErrors } from '@medcabinet/ui';
import type { ReactNode } from 'react';
import { keptContacts, NO_CONTACT_EDITS, type ContactEdits } from './profile-edits.ts';

/** All that differs between the list of additional phones and that of e-mail addresses. */
export interface ContactKind {
  name: 'additionalPhones' | 'additionalEmails';
  main: 'phone' | 'email';
  format: (contact: string) => string;
  normalize: (text: string) => string;
  problem: (text: string) => string | undefined;
  field: (props: FieldProps<string>) => ReactNode;
  words: Record<'list' | 'purpose' | 'one' | 'add' | 'unverified' | 'isMain' | 'isRepeated', string>;
}

export const PHONES: ContactKind = {
  name: 'additionalPhones',
  main: 'phone',
  format: formatPhone,
  normalize: (digits) => digits,
  problem: phoneProblem,
  field: (props) => <PhoneField {...props} autoComplete="off" />,
  words: {
    list: 'Дополнительные телефоны',
    purpose: `До ${MAX_ADDITIONAL_CONTACTS} номеров. Войти в кабинет по ним нельзя.`,
    one: 'Дополнительный телефон',
    add: 'Добавить телефон',
    unverified: 'Не подтверждён',
    isMain: 'Это ваш основной номер',
    isRepeated: 'Этот номер уже есть в списке',
  },
};

export const EMAILS: ContactKind = {
  name: 'additionalEmails',
  main: 'email',
  format: formatEmail,
  normalize: normalizeEmail,
  problem: emailProblem,
  field: (props) => <TextField {...props} type="email" autoComplete="off" />,
  words: {
    list: 'Дополнительная почта',
    purpose: `До ${MAX_ADDITIONAL_CONTACTS} адресов. Восстановить пароль по ним нельзя.`,
    one: 'Дополнительная почта',
    add: 'Добавить почту',
    unverified: 'Не подтверждена',
    isMain: 'Это ваша основная почта',
    isRepeated: 'Этот адрес уже есть в списке',
  },
};

/** By the name of each new row's field, which carries its place in the list that is sent. */
export function contactProblems(
  kind: ContactKind,
  profile: Profile,
  edits: ContactEdits = NO_CONTACT_EDITS,
): FormErrors {
  const kept = keptContacts(profile[kind.name], edits);
  const all = [...kept, ...edits.added].map(kind.normalize);
  const main = kind.normalize(profile[kind.main] ?? '');

  function problemAt(index: number, text: string) {
    const contact = kind.normalize(text);
    if (contact && contact === main) return kind.words.isMain;
    return kind.problem(text) ?? (all.indexOf(contact) < index ? kind.words.isRepeated : undefined);
  }

  return Object.fromEntries(
    edits.added.map((text, at) => [`${kind.name}.${kept.length + at}`, problemAt(kept.length + at, text)]),
  );
}

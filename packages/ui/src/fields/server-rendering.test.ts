import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, it } from 'vitest';
import { UiProvider } from '../foundations/UiProvider/UiProvider.tsx';
import * as fields from './index.ts';

const options = [{ value: 'a', label: 'Кашель', title: 'Кашель' }];
const today = '2027-03-10';

it.each([
  ['PhoneField', { value: '79161234567' }, '+7(916)123-4567'],
  ['CodeField', { value: '0427', length: 4 }, '0427'],
  ['DecimalField', { value: 36.6 }, '36,6'],
  ['DatePicker', { value: today, today }, '10.03.2027'],
  ['DateField', { value: 'not a date' }, 'дд.мм.гггг'],
  ['Calendar', { value: '2027-02-31', today }, 'Март'],
  ['Select', { value: 'a', options }, 'Кашель'],
  ['ChoiceCards', { value: 'a', options }, 'Кашель'],
  ['ComboBox', { value: options[0] }, 'Кашель'],
])('renders %s with no DOM', (name, props, text) => {
  const field = createElement(Reflect.get(fields, name), { label: 'Поле', ...props });
  expect(renderToString(createElement(UiProvider, null, createElement(fields.Form, null, field)))).toContain(text);
});

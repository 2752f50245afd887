import { formatDate } from '../time/numeric-date.ts';
import type { PlainDate } from '../time/plain-date.ts';
import { formatCount, formatNumber, NBSP, type PluralForms } from '../wording/numbers.ts';

/** After «не меньше» and «не больше» the noun stands in the genitive. */
const OF_CHARACTERS: PluralForms = ['символа', 'символов', 'символов'];
const OF_PLACES: PluralForms = ['знака', 'знаков', 'знаков'];

const withUnit = (value: number, unit?: string) => formatNumber(value) + (unit ? NBSP + unit : '');

/** What a field says about its value, in the same words in the browser and on the server. */
export const fieldMessages = {
  required: 'Обязательно для заполнения',
  minLength: (count: number) => `Не меньше ${formatCount(count, OF_CHARACTERS)}`,
  maxLength: (count: number) => `Не больше ${formatCount(count, OF_CHARACTERS)}`,
  exactLength: (count: number) => `Введите ${formatCount(count, ['символ', 'символа', 'символов'])}`,
  invalidCharacters: 'Недопустимые символы',
  invalidName: 'Недопустимые символы. Подходят буквы, дефис, пробел, точка и апостроф',
  digitsOnly: 'Допустимы только цифры',
  invalidPhone: 'Неверный формат телефона',
  invalidEmail: 'Неверный формат электронной почты',
  invalidCode: 'Неверный код',
  invalidCardNumber: 'Неверный номер карты',
  passwordMismatch: 'Пароли не совпадают',
  invalidNumber: 'Введите число, например 36,6',
  wholeNumber: 'Введите целое число',
  maxFractionDigits: (count: number) => `Не больше ${formatCount(count, OF_PLACES)} после запятой`,
  minValue: (min: number, unit?: string) => `Не меньше ${withUnit(min, unit)}`,
  maxValue: (max: number, unit?: string) => `Не больше ${withUnit(max, unit)}`,
  notInList: 'Выберите вариант из списка',
  incompleteDate: 'Введите дату полностью, например 05.03.1961',
  incompletePeriod: 'Введите обе даты периода полностью',
  noSuchDate: 'Такой даты нет в календаре',
  futureDate: 'Дата не может быть в будущем',
  minDate: (min: PlainDate) => `Не раньше ${formatDate(min)}`,
  maxDate: (max: PlainDate) => `Не позже ${formatDate(max)}`,
  reversedDates: 'Конец периода раньше его начала',
} as const;

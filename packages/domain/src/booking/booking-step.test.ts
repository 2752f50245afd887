import { expect, it } from 'vitest';
import { priceIn, questionsIn } from './booking-step.ts';
import { formatAge, namePatientIn } from './patient.ts';
import { formatPrice } from './payment.ts';

it('asks nothing where there is nothing to choose from, and takes the price out of the questions', () => {
  const steps = [
    { kind: 'buy', price: 149_000 },
    { kind: 'patient', relatives: [] },
    { kind: 'topics', topics: [] },
    { kind: 'time' },
  ];
  expect([questionsIn(steps), priceIn(steps)]).toEqual([[{ kind: 'time' }], 149_000]);
});

it.each([
  [0, 'меньше месяца'],
  [1, '1\u00a0месяц'],
  [23, '23\u00a0месяца'],
  [24, '2\u00a0года'],
  [95, '7\u00a0лет'],
  [undefined, undefined],
])('words an age of %s months', (ageInMonths, age) => {
  expect(formatAge({ id: 1, ageInMonths })).toBe(age);
});

it('names a relative even when the form has no description', () => {
  expect(namePatientIn({ city: 'Тверь' }, { id: 1, firstName: 'Миша' })).toEqual({
    city: 'Тверь',
    description: 'Пациент: Миша',
  });
});

it('shows kopecks only when there are some', () => {
  expect([149_000, 99_050, 0].map(formatPrice)).toEqual(['1\u00a0490\u00a0₽', '990,50\u00a0₽', '0\u00a0₽']);
});

import { expect, test } from 'vitest';
import { choiceIn, periodOf, toQuery } from './report-choice.ts';

const TODAY = '2027-03-10';
const choiceAt = (query) => choiceIn(new URLSearchParams(query), TODAY);

test.each(['days=7', 'days=365&without=PULSE,MEDICAL_CARD', 'from=2026-12-01&to=2027-01-15'])('keeps %s', (query) => {
  expect(toQuery(choiceAt(query))).toEqual(Object.fromEntries(new URLSearchParams(query)));
});

test.each([
  '',
  'days=5',
  'from=2027-02-30&to=2027-03-01',
  'from=2020-01-01&to=2027-01-01',
  'from=2027-03-01&to=2027-03-11',
])('falls back to 30 days at "%s"', (query) =>
  expect(periodOf(choiceAt(query), TODAY)).toEqual({ start: '2027-02-09', end: TODAY }),
);

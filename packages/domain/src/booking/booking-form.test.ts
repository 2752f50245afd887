import { expect, it } from 'vitest';
import { answerProblems, answersToSend, formatAnswers } from './booking-form.ts';
import { canCompleteSteps } from './booking-step.ts';

const field = (name, type, extra = {}) => ({ name, type, label: name, isRequired: true, ...extra });
const duration = field('duration', 'select', { options: [{ value: '1', label: 'Первый день' }] });

it.each([
  [field('description', 'textarea'), '   ', 'Обязательно для заполнения'],
  [field('description', 'textarea'), ' ой ', 'Не меньше 3\u00a0символов'],
  [field('description', 'textarea'), 'я'.repeat(10_001), 'Не больше 10\u00a0000\u00a0символов'],
  [field('year', 'year'), '1919', 'Укажите год от 1920 до 2027'],
  [field('year', 'year'), '2027', undefined],
  [field('child_birth_date', 'date'), '2027-03-11', 'Дата рождения не может быть в будущем'],
  [field('operation_date', 'date'), '2027-03-11', undefined],
  [field('phone', 'phone', { isRequired: false }), '', undefined],
  [field('began', 'datetime'), '2027-03-09T9:30', undefined],
  [field('began', 'datetime'), '2027-03-09T0930', undefined],
  [field('began', 'datetime'), '2027-03-09T24:00', 'Укажите и дату, и время, например 09:30'],
  [field('began', 'datetime'), 'T09:30', 'Укажите и дату, и время, например 09:30'],
  [field('scan', 'file'), '[{"id":7,"name":"Снимок.png"}]', undefined],
  [field('scan', 'file'), 'текст из другой формы', 'Обязательно для заполнения'],
  [duration, '2', 'Выберите вариант из списка'],
  [field('advice', 'info'), '', undefined],
])('judges answer %#', (each, answer, problem) => {
  expect(answerProblems([each], { [each.name]: answer }, '2027-03-10')[each.name]).toBe(problem);
});

it("sends trimmed answers and defaults, but no info text and nothing from another service's form", () => {
  const fields = [
    field('description', 'textarea'),
    field('city', 'text', { value: 'Тверь' }),
    field('advice', 'info', { value: 'Совет' }),
  ];
  expect(answersToSend(fields, { description: ' Кашель ', child_name: 'Миша' })).toEqual({
    description: 'Кашель',
    city: 'Тверь',
  });
});

it('shows an option by its name and a date the Russian way', () => {
  const shown = formatAnswers([duration, field('born', 'date')], { duration: '1', born: '2019-06-02' });
  expect(shown.map(({ value }) => value)).toEqual(['Первый день', '02.06.2019']);
});

it('skips an optional field that it cannot show, and stops at a required one', () => {
  const withField = (isRequired) => [{ kind: 'describe', fields: [field('scan', 'unsupported', { isRequired })] }];
  expect([canCompleteSteps(withField(false)), canCompleteSteps(withField(true))]).toEqual([true, false]);
});

import { expect, it } from 'vitest';
import { readTableOf } from '../../testing/read-table.ts';

const NOON = '2024-01-15 12:00';
const CALENDAR = ['2024-01-01 12:00 bp 135/85', '2024-01-02 12:00 bp 136/86', '2024-02-01 12:00 bp 130/80'];

it.each([
  ['15.01.2024 130/80 валз 160/25, лозап 50/12,5', [`${NOON} bp 130/80`]],
  ['15.01.2024 130/80 на улице температура 35', [`${NOON} bp 130/80`]],
  ['15.01.2024 130/80 вчера вечером было 170/100', [`${NOON} bp 130/80`]],
  ['15.01.2024 я 130/80, муж 160/100', []],
  ['15.01.2024 мама 160/100', [`${NOON} bp 160/100`]],
  ['Температура\n15.01.2024 38,5 нурофен 5 мл', [`${NOON} temperature 38.5`]],
  ['Дата;Сахар натощак\n15.01.2024;5,6', []],
  [
    'Date,Time,AM/PM,Pulse\n1/15/2024,12:30,AM,70\n1/15/2024,1:30,PM,71',
    ['2024-01-15 00:30 pulse 70', '2024-01-15 13:30 pulse 71'],
  ],
  ['Число;Январь 2024;Февраль 2024\n1;135/85;130/80\n2;136/86;', CALENDAR],
  ['Январь 2024;;Февраль 2024;\nЧисло;АД;Число;АД\n1;135/85;1;130/80\n2;136/86;;', CALENDAR],
  [
    'Число;Январь 2024;;Февраль 2024;\n;утро;вечер;утро;вечер\n1;135/85;;;130/80',
    ['2024-01-01 08:00 bp 135/85', '2024-02-01 20:00 bp 130/80'],
  ],
])('reads %j', async (text, expected) => {
  const { lines, questions } = await readTableOf(text);
  expect({ lines, questions }).toEqual({ lines: expected, questions: [] });
});

it.each([
  ['Date;Pulse\n03.04.2024;70', 'dotted-date-order', 'month-first', '2024-03-04 12:00 pulse 70'],
  ['1/15/2024 BP 130/80 wt 160', 'unit-3', 'pound', `${NOON} weight 72.6`],
  ['Дата;Время;Пульс\n31.01.2024;23:00;70\n;2:30;90', 'past-midnight', 'next', '2024-02-01 02:30 pulse 90'],
  ['Мама\n15.01.2024 130/80\nПапа\n15.01.2024 160/100', 'person', 'name:мама', `${NOON} bp 130/80`],
])('asks about %j', async (text, id, answer, last) => {
  expect((await readTableOf(text)).questions.map((question) => question.id)).toEqual([id]);
  expect((await readTableOf(text, { answers: { [id]: answer } })).lines.at(-1)).toBe(last);
});

it('does not put a whole week on its Monday', async () => {
  await expect(readTableOf('Неделя;Пн;Вт\n15.01.2024;130/80;135/85')).rejects.toThrow('по дням недели');
});

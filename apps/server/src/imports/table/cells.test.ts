import { describe, expect, it } from 'vitest';
import { readTableOf } from '../../testing/read-table.ts';

const [MORNING, EVENING] = ['2024-01-15 08:00', '2024-01-15 20:00'];

describe('values', () => {
  it.each([
    ['Вес', '72,5 кг', 'weight 72.5'],
    ['Weight (lb)', '160', 'weight 72.6'],
    ['Weight', '11 st 6 lb', 'weight 72.6'],
    ['Вес', '7,25E+01', 'weight 72.5'],
    ['Давление Л', '120/80', 'bp 120/80'],
    ['Шаги', 'шагов 8 500 сахар 5,6', 'activity 8500'],
    ['Вес', '3450', 'weight 3.5'],
    ['Вес;Рост', '72;1,68', 'weight 72/168'],
    ['Вес', 'май.72', 'weight 72.5'],
    ['t°', 'июн.36', 'temperature 36.6'],
    ['Температура', '01.06.1936', 'temperature 36.6'],
    ['Temp', '98.6', 'temperature 37'],
    ['Температура, °C', '37,2 после чая', 'temperature 37.2'],
    ['SpO₂', '0,97', 'oxygen 97'],
    ['Сатурация', '97 %', 'oxygen 97'],
    ['Сон', '7,5', 'sleep 450'],
    ['Сон, ч:мм', '7:30', 'sleep 450'],
    ['Время сна', '7 ч 30 мин', 'sleep 450'],
    ['Sleep (min)', '450', 'sleep 450'],
    ['Шаги', '8 500', 'activity 8500'],
    ['Steps;Active minutes', '8,500;40', 'activity 8500/40'],
    ['Вода, л', '1,250', 'water-balance 1250'],
    ['Вода', '1,5', 'water-balance 1500'],
    ['Вода', '6 стаканов', 'water-balance 1500'],
    ['Кофеин, мг', '90', 'caffeine 90'],
    ['Динамическое давление', '120/80', 'pressure 120/80'],
    ['Давление, кПа', '16,0/10,7', 'bp 120/80'],
    ['Давление', '120/80 после капотена 25 мг', 'bp 120/80'],
  ])('%s: %s', async (title, cell, expected) => {
    const { lines, questions, skipped } = await readTableOf(`Дата;${title}\n15.01.2024;${cell}`);
    expect({ lines, questions, skipped }).toEqual({
      lines: [`2024-01-15 12:00 ${expected}`],
      questions: [],
      skipped: [],
    });
  });

  it.each([
    ['Вода', '2 кружки'],
    ['Вода, мл', '1,5'],
    ['Сон', '23:00'],
    ['Пульс', '>100'],
    ['Пульс', '#ДЕЛ/0!'],
    ['Вес', '-72'],
    ['Вес', '72,5,1'],
  ])('skips %s: %s', async (title, cell) => {
    const { lines, skipped } = await readTableOf(`Дата;${title}\n15.01.2024;${cell}`);
    expect({ lines, rows: skipped.map(({ rows }) => rows) }).toEqual({ lines: [], rows: [[2]] });
  });

  it('joins numbers that unquoted decimal commas have cut', async () => {
    const { lines } = await readTableOf(
      'Дата,Вес,Температура,Пульс,Заметка\n15.01.2024,72,5,36,6,70,\n16.01.2024,72,36,8,71,да, вот\n17.01.2024,71,9',
    );
    expect(lines.map((line) => line.slice(17)).join()).toBe(
      'weight 72.5,temperature 36.6,pulse 70,weight 72,temperature 36.8,pulse 71,weight 71.9',
    );
  });
});

describe('times', () => {
  it.each([
    ['2024-01-15T05:00:00Z', MORNING],
    ['2024-01-15 00:00:00 -0500', MORNING],
    ['2024-01-15T10:00:00.000+05:00', MORNING],
    ['1705294800', MORNING],
    ['8:00 15.01.2024', MORNING],
    ['15-Jan-24 8:00', MORNING],
    ['15 января 2024 г. в 8 вечера', EVENING],
    ['January 15, 2024 at 12:10 AM', '2024-01-15 00:10'],
    ['15.IV.2024', '2024-04-15 12:00'],
    ['9 мая 24', '2024-05-09 12:00'],
    ['03.04.2024', '2024-04-03 12:00'],
  ])('%s', async (cell, expected) => {
    const { lines, questions } = await readTableOf(`Дата;Пульс\n${cell};70`);
    expect({ lines, questions }).toEqual({ lines: [`${expected} pulse 70`], questions: [] });
  });

  it.each(['8.30', '8,3', '830', '8ч30', 'авг.30', '08:30:00', '8 30'])('reads the time %s', async (cell) => {
    expect((await readTableOf(`Дата;Время;Пульс\n15.01.2024;${cell};70`)).lines).toEqual(['2024-01-15 08:30 pulse 70']);
  });

  it('moves a time that the clocks skipped, and says so', async () => {
    const { measurements, notes } = await readTableOf('Дата;Пульс\n31.03.2024 2:30;70', { timeZone: 'Europe/Berlin' });
    expect(measurements[0].at).toBe(Date.UTC(2024, 2, 31, 1, 30));
    expect(notes.join()).toContain('пропущенное при переводе часов');
  });

  it.each([
    ['30.12.2023\n31.12\n01.01', '2023-12-30,2023-12-31,2024-01-01'],
    ['02.01\n31.12\n30.12.2023', '2024-01-02,2023-12-31,2023-12-30'],
  ])('carries the year over New Year in %s', async (dates, expected) => {
    const { lines } = await readTableOf(`Дата;Пульс\n${dates.replaceAll('\n', ';70\n')};70`);
    expect(lines.map((line) => line.slice(0, 10)).join()).toBe(expected);
  });
});

describe('questions', () => {
  it.each([
    ['Date,Pulse\n03/04/2024,70', 'date-order', 'month-first', ['2024-03-04 12:00 pulse 70']],
    ['Date,Pulse\n24-01-15,70', 'date-order', 'year-first', ['2024-01-15 12:00 pulse 70']],
    ['Дата;Пульс\n31.12;70\n01.01;71', 'year', '2023', ['2023-12-31 12:00 pulse 70', '2024-01-01 12:00 pulse 71']],
    ['15.01.2024 72,5', 'column-3', 'weight', ['2024-01-15 12:00 weight 72.5']],
    ['15.01.2024;120/80;70', 'column-3', 'none', ['2024-01-15 12:00 bp 120/80']],
    ['Дата;Вес кота\n15.01.2024;5', 'column-2:Вес кота', 'none', []],
    ['Дата;Пульс;Температура\n15.01.2024;70;21', 'column-3:Температура', 'none', ['2024-01-15 12:00 pulse 70']],
    ['Date,Weight\n2024-01-15,160', 'unit-2:Weight', 'pound', ['2024-01-15 12:00 weight 72.6']],
    ['Дата;Сон\n15.01.2024;7.30', 'unit-2:Сон', 'hourDotMinute', ['2024-01-15 12:00 sleep 450']],
    ['Дата;Вода\n15.01.2024;6', 'unit-2:Вода', 'glass', ['2024-01-15 12:00 water-balance 1500']],
    ['Кто;Дата;Пульс\nМама;15.01.2024;70\nМакс;15.01.2024;90', 'person', 'name:макс', ['2024-01-15 12:00 pulse 90']],
  ])('asks about %s', async (text, id, answer, expected) => {
    expect((await readTableOf(text)).questions.map((question) => question.id)).toEqual([id]);
    expect((await readTableOf(text, { answers: { [id]: 'no such option' } })).questions).toHaveLength(1);
    const { questions, lines } = await readTableOf(text, { answers: { [id]: answer } });
    expect({ questions, lines }).toEqual({ questions: [], lines: expected });
  });

  it.each([
    ['Date,Pulse\n03/04/2024,70\n03/14/2024,70', '2024-03-04 12:00 pulse 70'],
    ['Date (DD/MM/YYYY),Pulse\n03/04/2024,70', '2024-04-03 12:00 pulse 70'],
    ['Дневник температуры\nДата;Утро;Вечер\n15.01.2024;36,6;37,1', `${MORNING} temperature 36.6`],
  ])('does not ask what %s settles', async (text, first) => {
    const { questions, lines } = await readTableOf(text);
    expect({ questions, first: lines[0] }).toEqual({ questions: [], first });
  });
});

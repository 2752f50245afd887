import {
  adherencePercent,
  bmiOf,
  courseDates,
  formatDate,
  formatFieldValue,
  formatNumber,
  includesDate,
  isChild,
  moduleTitles,
  NBSP,
  REPORT_SECTIONS,
  sumDoses,
  trackers,
  type ReadingField,
  type ReportSection,
} from '@medcabinet/domain';
import type { ReportData, Series } from '../report-data.ts';
import { byDay, countOf, dailyTotals, spreadOf } from '../statistics.ts';
import { listSome } from './list-some.ts';
import { drawPressureSummary } from './pressure.ts';
import { heading, paragraph, type Pdf } from './sheet.ts';
import { strong, table, type Row } from './table.ts';

const EXCERPT_LENGTH = 160;

const COLUMNS = [
  { title: 'Показатель', share: 14 },
  { title: 'Среднее', share: 12 },
  { title: 'Минимум', share: 9 },
  { title: 'Максимум', share: 9 },
  { title: 'Записей', share: 5.5, align: 'right' as const },
  { title: 'Дней', share: 4, align: 'right' as const },
];

function metricRows({ id, slices }: Series): Row[] {
  const { title, fields, day, chart } = trackers[id];
  if (chart.kind === 'stitch') return [];
  return (['first', 'second'] as const).flatMap((which, index) => {
    const field: ReadingField | undefined = fields[index];
    const figures = day === 'readings' ? spreadOf(slices, which) : dailyTotals(slices, which);
    if (!field || !figures) return [];
    const own = slices.filter((slice) => slice[which]);
    const [mean, min, max] = [figures.mean, figures.min, figures.max].map((value) => formatFieldValue(field, value));
    const counts = [spreadOf(own, which)?.count ?? countOf(own), byDay(own).size].map((count) => formatNumber(count));
    const name = index === 0 ? title : field.label;
    return [[strong(name), day === 'readings' ? `${mean}` : `${mean} в день`, `${min}`, `${max}`, ...counts]];
  });
}

function describeWeight({ series, height, patient }: ReportData): string | undefined {
  const days = [...byDay(series.find(({ id }) => id === 'weight')?.slices ?? []).values()];
  const [first, last] = [days[0], days.at(-1)].map((day) => day && spreadOf(day)?.mean);
  if (first === undefined || last === undefined) return undefined;
  const bmi = isChild(patient) ? undefined : bmiOf(last, height);
  if (days.length === 1 && !bmi) return undefined;
  const change = days.length > 1 ? `${formatNumber(first, 1)} → ` : '';
  return `Вес${change && ', первый и последний день'}: ${change}${formatNumber(last, 1)}${NBSP}кг${bmi ? `, ИМТ ${formatNumber(bmi, 1)}` : ''}.`;
}

function describeMedicines({ courses, period }: ReportData): string | undefined {
  if (courses.length === 0) return undefined;
  const doses = sumDoses(courses.map((each) => each.doses));
  const percent = adherencePercent(doses);
  const marked = `, отмечено приёмов — ${formatNumber(doses.taken)} из ${formatNumber(doses.planned)} (${percent}${NBSP}%)`;
  const names = courses
    .filter(({ course }) => includesDate(courseDates(course), period.end) && course.stop?.date !== period.end)
    .map(({ course }) => course.name);
  const current = names.length > 0 ? ` На конец периода: ${listSome(names, '; ')}.` : '';
  return `Лекарства: курсов — ${courses.length}${percent === undefined ? '' : marked}.${current}`;
}

function describeLabs({ labs }: ReportData): string | undefined {
  if (labs.length === 0) return undefined;
  const values = labs.flatMap(({ date, isDated, flagged }) =>
    flagged.map(({ name, value, unit }) => {
      const result = `${value} ${unit}`.trim();
      return `${name.replace(/,\s*%$/, '')} ${result} (${isDated ? formatDate(date) : 'без даты'})`;
    }),
  );
  const named = values.length > 0 ? `: ${listSome(values, '; ')}` : '';
  return `Анализы: исследований — ${labs.length}, значений с отклонением — ${values.length}${named}.`;
}

function excerptOf(label: string, answer = ''): string | undefined {
  const signs = Array.from(answer.replaceAll(/\s+/g, ' ').trim());
  const rest = signs.length > EXCERPT_LENGTH ? '… (полностью — в медицинской карте)' : '';
  return signs.length > 0 ? `${label}: ${signs.slice(0, EXCERPT_LENGTH).join('')}${rest}` : undefined;
}

function emptySections({ sections, series, courses, labs, card }: ReportData): ReportSection[] {
  const filled = [
    ...series.map(({ id }) => trackers[id].module),
    courses.length > 0 && 'MEDICINES',
    labs.length > 0 && 'ANALYZES',
    card && 'MEDICAL_CARD',
  ];
  return REPORT_SECTIONS.filter((section) => sections.includes(section) && !filled.includes(section));
}

export function drawSummary(pdf: Pdf, data: ReportData) {
  const { card, patient, series } = data;
  heading(pdf, 'Кратко');
  const background = [
    card && patient.isPregnant ? 'Беременность: отмечена в женском календаре на день отчёта.' : undefined,
    excerptOf('Хронические заболевания', card?.card.chronicDiseases),
    excerptOf('Аллергия', card?.card.allergies),
  ].filter((line) => line !== undefined);
  for (const line of background) paragraph(pdf, 'body', line, line === background.at(-1) ? 7 : 2);

  drawPressureSummary(pdf, data);
  const rows = series.flatMap(metricRows);
  if (rows.length > 0) table(pdf, COLUMNS, rows);
  for (const line of [describeWeight(data), describeMedicines(data), describeLabs(data)]) {
    if (line) paragraph(pdf, 'body', line, 2);
  }
  const empty = emptySections(data).map((section) => moduleTitles[section].toLowerCase());
  if (empty.length > 0) paragraph(pdf, 'body', `Нет записей за этот период: ${empty.join(', ')}.`, 2);
}

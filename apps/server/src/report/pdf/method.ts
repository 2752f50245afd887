import { isChild, knownAge, trackers } from '@medcabinet/domain';
import type { ReportData } from '../report-data.ts';
import { MISSING_SIGN, printable } from './printable.ts';
import { heading, paragraph, type Pdf } from './sheet.ts';

const SOURCE =
  'Данные внёс пациент или член его семьи: вручную, с прибора или из файла. Медицинский работник их не проверял. Отчёт не содержит диагноза. Разделы выбирает пациент: если раздела нет, это не значит, что нет данных.';
const PRESSURE =
  'Давление. Статическое и динамическое считаются раздельно. Среднее — арифметическое по всем измерениям, отдельно для верхнего и нижнего; первый день и первое измерение не отбрасываются. Утро — с 04:00 до 11:59, вечер — с 18:00 до 23:59.';
const ADULT_PRESSURE =
  'Серые полосы и отметка 140/90 взяты из классификации ESC/ESH 2018 для измерений на приёме. Для среднего домашних измерений там же указан порог 135/85: с ним сравнивается среднее статическое давление за период, если записи есть хотя бы за три дня.';
const PULSE = 'Пульс. В среднее входят все записи, включая сделанные браслетом при нагрузке.';
const TOTALS =
  'Сон, активность, вода и кофеин. Среднее — по дням с записями: день без записей не считается нулём. Сон относится ко дню пробуждения.';
const CHILD = 'На начало периода пациенту нет 18 лет: взрослые нормы давления, пульса и веса не применялись.';
const NO_AGE = 'Дата рождения не указана: нормы приведены для взрослого.';
const SIGNS = `Знак ${MISSING_SIGN} заменяет символ, которого нет в шрифте отчёта.`;

export function drawMethod(pdf: Pdf, { series, patient, person, courses, labs, card }: ReportData) {
  const typed = JSON.stringify([person, courses, labs, card]);
  const included = series.map(({ id }) => trackers[id]);
  const hasPressure = included.some(({ chart }) => chart.kind === 'stitch');
  const lines = [
    SOURCE,
    hasPressure && (isChild(patient) ? PRESSURE : `${PRESSURE} ${ADULT_PRESSURE}`),
    included.some(({ id }) => id === 'pulse') && (isChild(patient) ? PULSE : `${PULSE} Норма указана для покоя.`),
    included.some(({ day }) => day !== 'readings') && TOTALS,
    isChild(patient) && CHILD,
    knownAge(patient) === undefined && NO_AGE,
    printable(typed).includes(MISSING_SIGN) && SIGNS,
  ];
  heading(pdf, 'Как составлен отчёт');
  for (const line of lines) if (line) paragraph(pdf, 'note', line, 3);
}

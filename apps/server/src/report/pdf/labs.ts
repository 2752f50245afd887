import { formatDate, labReportTitles, type LabMeasureState } from '@medcabinet/domain';
import type { LabSummary, ReportData } from '../report-data.ts';
import { heading, paragraph, type Pdf } from './sheet.ts';
import { strong, table, type Row } from './table.ts';

const COLUMNS = [
  { title: 'Показатель', share: 17 },
  { title: 'Результат', share: 12 },
  { title: 'Референсные значения', share: 13 },
  { title: 'Отклонение', share: 8 },
];

const DEVIATIONS: Partial<Record<LabMeasureState, string>> = { high: '▲ выше', low: '▼ ниже' };

function titleOf({ type, date, isDated, isDemo, measureCount, unjudgedCount, flagged }: LabSummary): string {
  const when = isDated ? formatDate(date) : `дата не указана, загружен ${formatDate(date)}`;
  const unjudged = unjudgedCount > 0 ? `, без оценки — ${unjudgedCount}` : '';
  const demo = isDemo ? ' (демонстрационный)' : '';
  return `${labReportTitles[type]}${demo}, ${when}. Отклонений — ${flagged.length} из ${measureCount}${unjudged}`;
}

const rowsOf = (lab: LabSummary): Row[] => [
  [titleOf(lab)],
  ...lab.flagged.map(({ name, value, unit, range, state, isPatients }) => [
    isPatients ? `${name} †` : name,
    strong(`${value} ${unit}`),
    range || 'не указаны',
    DEVIATIONS[state] ?? 'отмечено',
  ]),
];

export function drawLabs(pdf: Pdf, { labs }: ReportData) {
  if (labs.length === 0) return;
  const hasTyped = labs.some(({ flagged }) => flagged.some(({ isPatients }) => isPatients));
  heading(pdf, 'Анализы: отклонения', 90);
  paragraph(
    pdf,
    'note',
    `Значения вне диапазона своего бланка или отмеченные лабораторией, в единицах бланка.${hasTyped ? ' † — введено или исправлено пациентом.' : ''}`,
  );
  table(pdf, COLUMNS, labs.flatMap(rowsOf), 'Анализы');
}

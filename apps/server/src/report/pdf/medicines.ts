import {
  addDays,
  adherencePercent,
  courseDates,
  formatDate,
  formatNumber,
  formatPeriod,
  formatPortion,
  NBSP,
  overlapOf,
  type DateRange,
  type Regimen,
} from '@medcabinet/domain';
import type { CourseSummary, ReportData } from '../report-data.ts';
import { heading, paragraph, type Pdf } from './sheet.ts';
import { strong, table, type Row } from './table.ts';

const COLUMNS = [
  { title: 'Лекарство', share: 14 },
  { title: 'Приём', share: 15 },
  { title: 'Курс', share: 12.5 },
  { title: 'Отмечено', share: 7, align: 'right' as const },
  { title: 'Доля', share: 4.5, align: 'right' as const },
];

const formatRegimen = (regimen: Regimen) => `${formatPortion(regimen)} в${NBSP}${regimen.times.join(', ')}`;

/** Each regimen that held within the period. Where there were several, each says from which day. */
function regimensIn({ course }: CourseSummary, period: DateRange): string {
  const dates = courseDates(course);
  const stages = [...course.earlier, { ...course, until: dates.end }];
  const held = stages.flatMap((stage, index) => {
    const before = stages[index - 1];
    const start = before ? addDays(before.until, 1) : dates.start;
    const end = stage.until < dates.end ? stage.until : dates.end;
    return overlapOf({ start, end }, period) ? { start, text: formatRegimen(stage) } : [];
  });
  return held.map(({ start, text }) => (held.length > 1 ? `с${NBSP}${formatDate(start)}: ${text}` : text)).join('\n');
}

function rowOf(summary: CourseSummary, period: DateRange): Row {
  const { course, doses } = summary;
  const percent = adherencePercent(doses);
  return [
    strong(course.name),
    regimensIn(summary, period),
    formatPeriod(courseDates(course)) + (course.stop ? '\nзавершён досрочно' : ''),
    percent === undefined ? '—' : `${formatNumber(doses.taken)} из ${formatNumber(doses.planned)}`,
    percent === undefined ? '—' : `${percent}${NBSP}%`,
  ];
}

export function drawMedicines(pdf: Pdf, { courses, period }: ReportData) {
  if (courses.length === 0) return;
  heading(pdf, 'Лекарства', 80);
  paragraph(
    pdf,
    'note',
    'Отмеченные пациентом приёмы из тех, что пришлись на период и уже наступили. Неотмеченный приём не обязательно пропущен.',
  );
  const rows = courses.map((course) => rowOf(course, period));
  table(pdf, COLUMNS, rows, 'Лекарства');
}

import { buffer } from 'node:stream/consumers';
import { deserialize } from 'node:v8';
import {
  asRelative,
  dateInZone,
  dayCountOf,
  formatAge,
  formatDate,
  formatDateTime,
  formatDayCount,
  formatFullName,
  formatPeriod,
  instantsOf,
  offsetMinutesAt,
  sexLabels,
} from '@medcabinet/domain';
import PdfDocument from 'pdfkit';
import { bold, regular } from '../../pdf/fonts.ts';
import type { ReportData } from '../report-data.ts';
import { drawCharts } from './charts.ts';
import { drawLabs } from './labs.ts';
import { drawMedicalCard } from './medical-card.ts';
import { drawMedicines } from './medicines.ts';
import { drawMethod } from './method.ts';
import { drawPressureDiaries } from './pressure.ts';
import { LEFT, MARGINS, paragraph, place, rule, WIDTH, type Pdf } from './sheet.ts';
import { drawSummary } from './summary.ts';

const TITLE = 'Отчёт для врача';

const nameOf = ({ person }: ReportData) => formatFullName(person) || 'Имя не указано';

function formatOffset(minutes: number): string {
  const [hours, rest] = [Math.trunc(Math.abs(minutes) / 60), Math.abs(minutes) % 60];
  return `UTC${minutes < 0 ? '−' : '+'}${hours}${rest ? `:${String(rest).padStart(2, '0')}` : ''}`;
}

/** Both offsets where the period begins in one and ends in another. */
function zoneOf({ period, timeZone }: ReportData): string {
  const { from, to } = instantsOf(period, timeZone);
  const offsets = new Set([from, to - 1].map((at) => formatOffset(offsetMinutesAt(at, timeZone))));
  return `${timeZone} (${[...offsets].join(', ')})`;
}

function drawTitle(pdf: Pdf, data: ReportData) {
  const { person, period, madeAt, timeZone } = data;
  const age = formatAge(asRelative({ id: 0, birthDate: person.birthDate }, dateInZone(madeAt, timeZone)));
  const particulars = [
    person.birthDate ? `Дата рождения: ${formatDate(person.birthDate)} (${age})` : 'Дата рождения не указана',
    person.sex && `Пол: ${sexLabels[person.sex].toLowerCase()}`,
    `Период: ${formatPeriod(period)}, ${formatDayCount(dayCountOf(period))}`,
  ];
  paragraph(pdf, 'title', nameOf(data), 3);
  paragraph(pdf, 'body', particulars.filter(Boolean).join('  ·  '), 0);
}

/** A page that is printed and parted from the rest still says whose it is. */
function drawMargins(pdf: Pdf, data: ReportData) {
  const { person, period, madeAt, timeZone } = data;
  const { count } = pdf.bufferedPageRange();
  const line = (width: number, align?: 'right') => ({ width, align, height: 12, ellipsis: true });
  const born = person.birthDate ? `Дата рождения ${formatDate(person.birthDate)}  ·  ` : '';
  for (let index = 0; index < count; index += 1) {
    pdf.switchToPage(index);
    const [head, foot] = [30, pdf.page.height - 36];
    place(
      pdf,
      'label',
      index === 0 ? `${TITLE} · дневник здоровья` : nameOf(data),
      LEFT,
      head,
      line(WIDTH - (born ? 280 : 150)),
    );
    place(pdf, 'note', `${index === 0 ? '' : born}Период ${formatPeriod(period)}`, LEFT, head, line(WIDTH, 'right'));
    rule(pdf, head + 14);
    rule(pdf, foot - 5);
    const made = `Составлен ${formatDateTime(madeAt, timeZone)} · часовой пояс ${zoneOf(data)}`;
    place(pdf, 'note', made, LEFT, foot, line(WIDTH - 85));
    place(pdf, 'note', `Страница ${index + 1} из ${count}`, LEFT, foot, line(WIDTH, 'right'));
  }
}

export async function drawReport(data: ReportData): Promise<Uint8Array<ArrayBuffer>> {
  const pdf = new PdfDocument({
    size: 'A4',
    margins: MARGINS,
    bufferPages: true,
    displayTitle: true,
    lang: 'ru',
    info: { Title: `${TITLE}: ${nameOf(data)}, ${formatPeriod(data.period)}`, CreationDate: new Date(data.madeAt) },
  });
  pdf.registerFont('regular', regular).registerFont('bold', bold);
  const parts = [drawTitle, drawSummary, drawCharts, drawMedicines, drawLabs, drawMedicalCard, drawPressureDiaries];
  for (const draw of [...parts, drawMethod, drawMargins]) draw(pdf, data);
  pdf.end();
  return new Uint8Array(await buffer(pdf));
}

/** For the worker, which is given bytes. */
export const drawSerialized = (data: Buffer) => drawReport(deserialize(data) as ReportData);

import { CARD_FIELDS, dateInZone, formatCardValue, formatDate } from '@medcabinet/domain';
import type { ReportData } from '../report-data.ts';
import { heading, keepRoom, LEFT, paragraph, place, rule, WIDTH, type Pdf } from './sheet.ts';

const LABEL_WIDTH = 150;

/** Not a table, because one answer may be longer than a page. The contacts are other people's, and stay out. */
export function drawMedicalCard(pdf: Pdf, { card: stored, timeZone }: ReportData) {
  if (stored?.updatedAt === undefined) return;
  heading(pdf, 'Медицинская карта');
  paragraph(
    pdf,
    'note',
    `Со слов пациента. Последнее изменение — ${formatDate(dateInZone(stored.updatedAt, timeZone))}.`,
  );
  rule(pdf, pdf.y);
  const answered = CARD_FIELDS.filter(({ name }) => formatCardValue(stored.card, name));
  for (const { name, label } of answered) {
    const answer = formatCardValue(stored.card, name).replaceAll(/\s*\n\s*/g, '\n');
    keepRoom(pdf, 28);
    const top = pdf.y + 2.6;
    place(pdf, 'strong', label, LEFT + 4, top, { width: LABEL_WIDTH });
    place(pdf, 'body', answer, LEFT + LABEL_WIDTH + 8, top, { width: WIDTH - LABEL_WIDTH - 12 });
    pdf.y += 1.6;
    rule(pdf, pdf.y);
  }
  pdf.y += 4;
  const blank = CARD_FIELDS.filter((field) => !answered.includes(field)).map(({ label }) => label.toLowerCase());
  if (blank.length > 0) paragraph(pdf, 'note', `Не заполнено: ${blank.join(', ')}.`);
}

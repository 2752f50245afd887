import { buffer } from 'node:stream/consumers';
import {
  dateInZone,
  formatDate,
  formatJurisdiction,
  LEGAL_DEMO_NOTE,
  LEGAL_DISCLAIMER,
  legalBlocks,
  legalLanguageTag,
  MOSCOW_ZONE,
  type GivenAnswer,
  type Instant,
  type LegalAnswer,
  type LegalBlock,
} from '@medcabinet/domain';
import PdfDocument from 'pdfkit';
import { bold, regular } from '../pdf/fonts.ts';

const MARGIN = 56;
const LIST_INDENT = 22;
const LINE_GAP = 3;

const STYLES = {
  title: { font: 'bold', size: 18, color: '#12211F', after: 8 },
  heading: { font: 'bold', size: 13, color: '#0B6B63', after: 5 },
  paragraph: { font: 'regular', size: 11, color: '#12211F', after: 7 },
  strong: { font: 'bold', size: 11, color: '#12211F', after: 7 },
  note: { font: 'regular', size: 9.5, color: '#52625F', after: 2 },
};

type Pdf = PDFKit.PDFDocument;

function print(pdf: Pdf, style: keyof typeof STYLES, text: string, indent = 0) {
  const { font, size, color, after } = STYLES[style];
  pdf.font(font).fontSize(size).fillColor(color);
  pdf.text(text, MARGIN + indent, pdf.y, { lineGap: LINE_GAP });
  pdf.y += after;
}

/** So that a heading, a question or a list's mark is not left alone at the foot of a page. */
function keepRoom(pdf: Pdf, height: number) {
  if (pdf.y + height > pdf.page.maxY()) pdf.addPage();
}

function printBlock(pdf: Pdf, block: LegalBlock) {
  if ('text' in block) {
    if (block.kind === 'heading') {
      pdf.y += 8;
      keepRoom(pdf, 70);
    }
    return print(pdf, block.kind, block.text);
  }
  for (const [index, item] of block.items.entries()) {
    keepRoom(pdf, 35);
    const top = pdf.y;
    print(pdf, 'paragraph', block.kind === 'steps' ? `${index + 1}.` : '•');
    pdf.y = top;
    print(pdf, 'paragraph', item, LIST_INDENT);
  }
}

function printGrounds(pdf: Pdf, grounds: GivenAnswer[]) {
  printBlock(pdf, { kind: 'heading', text: 'Ваши ответы' });
  for (const { question, answer } of grounds) {
    keepRoom(pdf, 50);
    print(pdf, 'note', question);
    print(pdf, 'paragraph', answer);
  }
}

function numberPages(pdf: Pdf, date: string) {
  const { count } = pdf.bufferedPageRange();
  for (let index = 0; index < count; index += 1) {
    pdf.switchToPage(index);
    // Text in the margin would otherwise begin a new page.
    pdf.page.margins.bottom = 0;
    pdf.y = pdf.page.height - MARGIN + 16;
    print(pdf, 'note', `Сформировано ${date} · страница ${index + 1} из ${count}`);
  }
}

export async function writePdf(answer: LegalAnswer, now: Instant): Promise<Uint8Array<ArrayBuffer>> {
  const pdf = new PdfDocument({
    size: 'A4',
    margin: MARGIN,
    bufferPages: true,
    displayTitle: true,
    lang: legalLanguageTag(answer.languageId),
    info: { Title: answer.title, CreationDate: new Date(now) },
  });
  pdf.registerFont('regular', regular).registerFont('bold', bold);

  print(pdf, 'title', answer.title);
  print(pdf, 'strong', formatJurisdiction(answer));
  if (answer.isDemo) print(pdf, 'note', LEGAL_DEMO_NOTE);
  print(pdf, 'note', LEGAL_DISCLAIMER);
  pdf.y += 8;
  pdf
    .moveTo(MARGIN, pdf.y)
    .lineTo(pdf.page.width - MARGIN, pdf.y)
    .stroke('#DFE6E4');
  pdf.y += 14;

  for (const block of legalBlocks(answer.text)) printBlock(pdf, block);
  if (answer.grounds?.length) printGrounds(pdf, answer.grounds);
  numberPages(pdf, formatDate(dateInZone(now, MOSCOW_ZONE)));
  pdf.end();
  return new Uint8Array(await buffer(pdf));
}

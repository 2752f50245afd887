import { printable } from './printable.ts';

export type Pdf = PDFKit.PDFDocument;

export const MARGINS = { top: 62, right: 42, bottom: 52, left: 42 };
export const LEFT = MARGINS.left;
export const WIDTH = 595.28 - MARGINS.left - MARGINS.right;

/** Colour carries no meaning, so a black-and-white print loses nothing. */
export const INK = { text: '#12211F', muted: '#4A5855', accent: '#0B6B63', line: '#B9C4C1', fill: '#EEF2F1' };

const STYLES = {
  title: { font: 'bold', size: 17, color: INK.text },
  heading: { font: 'bold', size: 12, color: INK.accent },
  subheading: { font: 'bold', size: 9.5, color: INK.text },
  body: { font: 'regular', size: 8.5, color: INK.text },
  strong: { font: 'bold', size: 8.5, color: INK.text },
  note: { font: 'regular', size: 7.5, color: INK.muted },
  label: { font: 'bold', size: 7.5, color: INK.muted },
};

export type Style = keyof typeof STYLES;

const LINE_GAP = 1.5;

export function styled(pdf: Pdf, style: Style): Pdf {
  const { font, size, color } = STYLES[style];
  return pdf.font(font).fontSize(size).fillColor(color);
}

export const heightOf = (pdf: Pdf, style: Style, text: string, width = WIDTH) =>
  styled(pdf, style).heightOfString(printable(text), { width, lineGap: LINE_GAP });

/** Wraps within `width`. With a `height` it is cut there, and without one it runs on to the next page. */
export function place(pdf: Pdf, style: Style, text: string, x: number, y: number, box: PDFKit.Mixins.TextOptions) {
  styled(pdf, style).text(printable(text), x, y, { lineGap: LINE_GAP, ...box });
}

export function paragraph(pdf: Pdf, style: Style, text: string, after = 4) {
  place(pdf, style, text, LEFT, pdf.y, { width: WIDTH });
  pdf.y += after;
}

/** Returns whether it has turned the page. */
export function keepRoom(pdf: Pdf, height: number): boolean {
  const isFull = pdf.y + height > pdf.page.maxY();
  if (isFull) pdf.addPage();
  return isFull;
}

export function rule(pdf: Pdf, y: number, color = INK.line, thickness = 0.4) {
  pdf
    .moveTo(LEFT, y)
    .lineTo(LEFT + WIDTH, y)
    .lineWidth(thickness)
    .stroke(color);
}

/** `following` is how much of what comes next must stay on the heading's page. */
export function heading(pdf: Pdf, text: string, following = 60) {
  pdf.y += 12;
  keepRoom(pdf, 22 + following);
  pdf.outline.addItem(text);
  paragraph(pdf, 'heading', text, 5);
}

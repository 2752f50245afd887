import { heightOf, INK, keepRoom, LEFT, place, rule, WIDTH, type Pdf, type Style } from './sheet.ts';

export interface Column {
  title: string;
  /** Its part of the width, against the other columns. */
  share: number;
  align?: 'right' | 'center';
}

export type Cell = string | { text: string; style: Style };

/** A row of one cell spans the table, and stays with the row under it. */
export type Row = Cell[];

const PADDING = { x: 4, y: 2.6 };
const MAX_CELL_HEIGHT = 480;

export const strong = (text: string): Cell => ({ text, style: 'strong' });

function layOut(pdf: Pdf, columns: Column[], row: Row) {
  const total = columns.reduce((sum, { share }) => sum + share, 0);
  let x = LEFT;
  const cells = row.map((cell, index) => {
    const { text, style } = typeof cell === 'string' ? { text: cell, style: 'body' as const } : cell;
    const { share, align } = (row.length > 1 && columns[index]) || { share: total, align: undefined };
    const width = (WIDTH * share) / total - 2 * PADDING.x;
    const laid = { text, style, align, width, x: x + PADDING.x, height: heightOf(pdf, style, text, width) };
    x += width + 2 * PADDING.x;
    return laid;
  });
  return { cells, height: Math.min(MAX_CELL_HEIGHT, Math.max(...cells.map(({ height }) => height))) };
}

function drawRow(pdf: Pdf, { cells, height }: ReturnType<typeof layOut>, isShaded: boolean) {
  const top = pdf.y;
  const bottom = top + height + 2 * PADDING.y - 1;
  if (isShaded) pdf.rect(LEFT, top, WIDTH, bottom - top).fill(INK.fill);
  for (const { text, style, x, width, align } of cells) {
    place(pdf, style, text, x, top + PADDING.y, { width, align, height: height + 2, ellipsis: true });
  }
  rule(pdf, bottom);
  pdf.y = bottom;
}

/** No row is split, and each page repeats the titles, under `continued` if it is given. */
export function table(pdf: Pdf, columns: Column[], rows: Row[], continued?: string) {
  const titles = layOut(
    pdf,
    columns,
    columns.map(({ title }) => ({ text: title, style: 'label' })),
  );
  for (const [index, row] of rows.entries()) {
    const laid = layOut(pdf, columns, row);
    const needed = laid.height + 2 * PADDING.y + (row.length === 1 ? 28 : 0) + (index === 0 ? titles.height + 6 : 0);
    const isNewPage = keepRoom(pdf, needed);
    if (isNewPage && index > 0 && continued) {
      place(pdf, 'subheading', `${continued}, продолжение`, LEFT, pdf.y, { width: WIDTH });
      pdf.y += 3;
    }
    if (isNewPage || index === 0) {
      drawRow(pdf, titles, false);
      rule(pdf, pdf.y, INK.text, 0.7);
    }
    drawRow(pdf, laid, row.length === 1);
  }
  pdf.y += 6;
}

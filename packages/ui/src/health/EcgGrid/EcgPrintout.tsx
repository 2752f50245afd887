import { formatDuration } from '@medcabinet/domain';
import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { formatScale, leadInOf, type EcgRecord } from './ecg-record.ts';
import * as styles from './EcgGrid.css.ts';
import { EcgSheet } from './EcgSheet.tsx';

/** Narrow enough for A4 with wide margins: a browser shrinks a page that overflows, and the scale would be lost. */
const ROW_MM = 160;
const STROKES_PER_MM = 10;

/** A long record is a hundred rows, so they exist only while the page is being printed. */
function useIsPrinting(): boolean {
  const [isPrinting, setIsPrinting] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('beforeprint', () => flushSync(() => setIsPrinting(true)), listening);
    addEventListener('afterprint', () => setIsPrinting(false), listening);
    return () => listening.abort();
  }, []);
  return isPrinting;
}

/** The whole record in rows, one small box to a millimetre. */
export function EcgPrintout({ record }: { record: EcgRecord }) {
  if (!useIsPrinting()) return null;
  const { samples, paper } = record;
  const leadIn = leadInOf(paper);
  const rowCount = Math.ceil((samples.length / paper.samplesPerBox + leadIn) / ROW_MM);
  const size = { width: `${ROW_MM}mm`, height: `${paper.rows}mm` };
  return (
    <div className={styles.printed} data-theme="light">
      {Array.from({ length: rowCount }, (_, row) => row * ROW_MM - leadIn).map((left) => (
        <div key={left} className={styles.printedRow}>
          {paper.scale && `${formatDuration(left / paper.scale.speed)} · ${formatScale(paper)}`}
          <EcgSheet record={record} left={left} columns={ROW_MM} detail={ROW_MM * STROKES_PER_MM} style={size} />
        </div>
      ))}
      {paper.scale && (
        <p className={styles.printedRow}>При печати в масштабе 100&nbsp;% большая клетка равна 5&nbsp;мм.</p>
      )}
    </div>
  );
}

import { formatDuration } from '@medcabinet/domain';
import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { formatScale, leadInOf, type EcgRecord } from './ecg-record.ts';
import * as styles from './EcgGrid.css.ts';
import { EcgSheet } from './EcgSheet.tsx';

/** Whole seconds at either speed, and narrow enough for A4: a browser shrinks a page that overflows. */
const ROW_MM = 150;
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
  const rowCount = Math.ceil(samples.length / paper.samplesPerBox / ROW_MM);
  return (
    <div className={styles.printed}>
      {Array.from({ length: rowCount }, (_, row) => {
        const [start, leadIn] = [row * ROW_MM, row === 0 ? leadInOf(paper) : 0];
        const columns = leadIn + ROW_MM;
        return (
          <div key={row} className={styles.printedRow} style={{ marginLeft: `${leadInOf(paper) - leadIn}mm` }}>
            {paper.scale && `${formatDuration(start / paper.scale.speed)} · ${formatScale(paper)}`}
            <EcgSheet
              record={record}
              left={start - leadIn}
              columns={columns}
              detail={columns * STROKES_PER_MM}
              style={{ width: `${columns}mm`, height: `${paper.rows}mm` }}
            />
          </div>
        );
      })}
      {paper.scale && (
        <p className={styles.printedRow}>При печати в масштабе 100&nbsp;% большая клетка равна 5&nbsp;мм.</p>
      )}
    </div>
  );
}

import { useEffect, useRef, useState } from 'react';
import { useSize } from '../../chrome/use-size.ts';
import { ScreenIframe, type ReadyFrame } from '../frame/ScreenIframe.tsx';
import type { Showing } from '../frame/showing.ts';
import * as styles from './playground.css.ts';

const SHORTEST_SCREEN = 568;
const TALLEST_SCREEN = 900;

export const isWide = (width: number) => width >= 768;

/** The screen at its true width, drawn smaller where there is less room than that. */
export function Device({ width, run, number, lists, theme, textSize, timeZone }: Showing & { width: number }) {
  const ref = useRef<HTMLElement>(null);
  const room = useSize(ref);
  const [frame, setFrame] = useState<ReadyFrame>();
  useEffect(() => {
    frame?.show({ run, number, lists, theme, textSize, timeZone });
  }, [frame, run, number, lists, theme, textSize, timeZone]);

  const scale = Math.min(1, room.width / width, room.height / SHORTEST_SCREEN) || 1;
  const height = Math.min(room.height / scale, TALLEST_SCREEN);
  return (
    <section ref={ref} aria-label="Screen" className={styles.device} style={{ width: isWide(width) ? '100%' : width }}>
      <div
        className={styles.glass}
        style={{ left: (room.width - width * scale) / 2, width: width * scale, height: height * scale }}
      >
        {!frame && 'Opening the screen…'}
        <ScreenIframe
          flow={run.flow}
          className={styles.frame}
          style={{ width, height, transform: `scale(${scale})`, visibility: frame ? undefined : 'hidden' }}
          onReady={setFrame}
        />
      </div>
    </section>
  );
}

import type { ElkPoint } from 'elkjs/lib/elk-api.js';
import type { Caption } from './diagram.ts';
import { linesOf } from './elk-graph.ts';
import type { Layout, PlacedArrow } from './layout.ts';
import * as styles from './statechart.css.ts';

const CORNER = 8;

function towards(from: ElkPoint, to: ElkPoint): string {
  const share = Math.min(0.5, CORNER / Math.hypot(to.x - from.x, to.y - from.y));
  return `${from.x + (to.x - from.x) * share} ${from.y + (to.y - from.y) * share}`;
}

function roundedLine(points: ElkPoint[]): string {
  const parts = points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after) return `${before ? 'L' : 'M'}${point.x} ${point.y}`;
    return `L${towards(point, before)}Q${point.x} ${point.y} ${towards(point, after)}`;
  });
  return parts.join('');
}

function headPlacement(points: ElkPoint[]): string | undefined {
  const [before, tip] = points.slice(-2);
  if (!before || !tip) return undefined;
  return `translate(${tip.x} ${tip.y}) rotate(${(Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI})`;
}

interface Props {
  layout: Layout;
  wasTaken: (caption: Caption) => boolean;
  isActive: (key: string) => boolean;
}

export function Arrows({ layout: { width, height, arrows }, wasTaken, isActive }: Props) {
  function moodOf({ from, captions }: PlacedArrow) {
    if (captions.some(wasTaken)) return 'taken';
    return isActive(from) ? 'possible' : undefined;
  }

  return (
    <div aria-hidden>
      <svg className={styles.arrows} width={width} height={height}>
        {arrows.map((arrow) => (
          <g key={`${arrow.from} ${arrow.to}`} className={styles.arrow} data-mood={moodOf(arrow)}>
            <path d={roundedLine(arrow.points)} />
            <path d="M-1 0l-6 -3v6z" fill="currentColor" transform={headPlacement(arrow.points)} />
          </g>
        ))}
      </svg>
      {arrows.map((arrow) => (
        <div key={`${arrow.from} ${arrow.to}`} className={styles.label} style={arrow.label} data-mood={moodOf(arrow)}>
          {arrow.captions.flatMap((caption) =>
            linesOf(caption).map((line) => (
              <span key={caption.transition + line} className={styles.caption} data-taken={wasTaken(caption)}>
                {line}
              </span>
            )),
          )}
        </div>
      ))}
    </div>
  );
}

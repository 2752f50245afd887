import { LocateFixed, Minus, Plus, Scan } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { ToolButton } from '../../chrome/ToolButton.tsx';
import type { Flow } from '../model/flow.ts';
import type { Taken } from '../model/simulation.ts';
import { Arrows } from './Arrows.tsx';
import { layoutOf } from './browser-layout.ts';
import { holds, type Caption } from './diagram.ts';
import type { Layout } from './layout.ts';
import { StateBox } from './StateBox.tsx';
import * as styles from './statechart.css.ts';
import { useViewport } from './use-viewport.ts';

interface Props {
  stateKey: string;
  lastTaken?: Taken;
  onGoTo: (stateKey: string) => void;
  /** Draws the bar above the chart, given its legend and the buttons that zoom it. */
  bar: (chartTools: ReactNode) => ReactNode;
}

function Drawing({ layout, stateKey, lastTaken, onGoTo, bar }: Props & { layout: Layout }) {
  const active = layout.boxes.filter((box) => holds(box, stateKey));
  const { ref, dragging, zoom, zoomBy, isWhole, toggleWhole } = useViewport(layout, active.at(-1)?.place);
  const isActive = (key: string) => active.some((box) => box.key === key);
  const wasTaken = ({ transition, scope }: Caption) =>
    lastTaken?.transitions.includes(transition) === true &&
    [lastTaken.from, lastTaken.to].some((key) => key.startsWith(scope));
  const { width, height } = layout;

  return (
    <>
      {bar(
        <>
          <p className={styles.legend} aria-hidden>
            <span className={styles.legendLines.taken}>just taken</span>
            <span className={styles.legendLines.possible}>ways out</span>
          </p>
          <ToolButton label="Zoom out" icon={Minus} isIconOnly onPress={() => zoomBy(0.8)} />
          <ToolButton label="Zoom in" icon={Plus} isIconOnly onPress={() => zoomBy(1.25)} />
          <ToolButton
            label={isWhole ? 'Zoom to the current state' : 'Fit the whole chart'}
            icon={isWhole ? LocateFixed : Scan}
            isIconOnly
            onPress={toggleWhole}
          />
        </>,
      )}
      <div ref={ref} className={styles.viewport} {...dragging}>
        <div className={styles.extent} style={{ width: width * zoom, height: height * zoom }}>
          <div className={styles.sheet} style={{ width, height, transform: `scale(${zoom})` }}>
            {layout.boxes.map((box) => (
              <StateBox
                key={box.key}
                box={box}
                isActive={isActive(box.key)}
                wasTaken={wasTaken}
                onPress={() => onGoTo(box.key)}
              />
            ))}
            <Arrows layout={layout} wasTaken={wasTaken} isActive={isActive} />
          </div>
        </div>
      </div>
    </>
  );
}

/** The flow's machine as a chart, with the current state lit and the transition just taken marked. */
export function Statechart({ flow, ...props }: Props & { flow: Flow }) {
  const [drawn, setDrawn] = useState<Layout | string>('Drawing the chart…');
  useEffect(() => {
    layoutOf(flow).then(setDrawn, (error: unknown) => setDrawn(`The chart could not be drawn. ${String(error)}`));
  }, [flow]);

  if (typeof drawn !== 'string') return <Drawing layout={drawn} {...props} />;
  return (
    <>
      {props.bar(null)}
      <p className={styles.waiting}>{drawn}</p>
    </>
  );
}

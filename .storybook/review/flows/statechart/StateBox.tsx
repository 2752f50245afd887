import { Cloud, Flag, Play, RotateCw, Workflow } from 'lucide-react';
import type { Caption } from './diagram.ts';
import type { PlacedBox } from './layout.ts';
import * as styles from './statechart.css.ts';

interface Props {
  box: PlacedBox;
  isActive: boolean;
  wasTaken: (caption: Caption) => boolean;
  onPress: () => void;
}

export function StateBox({ box, isActive, wasTaken, onPress }: Props) {
  const Mark = box.isFinal ? Flag : Play;
  const Invoked = box.kind === 'machine' ? Workflow : Cloud;
  const shared = { className: styles.boxes[box.kind], style: box.place, title: box.description };
  const content = (
    <>
      <span className={styles.title}>
        {(box.isInitial || box.isFinal) && <Mark className={styles.icon} fill="currentColor" aria-hidden />}
        {box.title}
      </span>
      {box.service && (
        <span className={styles.caption}>
          <Invoked className={styles.icon} aria-hidden />
          {box.service}
        </span>
      )}
      {box.inner.map((caption) => (
        <span key={caption.transition} className={styles.caption} data-taken={wasTaken(caption)}>
          <RotateCw className={styles.icon} aria-hidden />
          {caption.text}
        </span>
      ))}
    </>
  );

  return box.kind === 'screen' ? (
    <button type="button" aria-current={isActive ? 'step' : undefined} onClick={onPress} {...shared}>
      {content}
    </button>
  ) : (
    <div data-active={isActive} {...shared}>
      {content}
    </div>
  );
}

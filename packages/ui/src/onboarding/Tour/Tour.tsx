import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useId, useState } from 'react';
import { Button } from '../../actions/Button/Button.tsx';
import { IconButton } from '../../actions/IconButton/IconButton.tsx';
import { VisuallyHidden } from '../../display/VisuallyHidden/VisuallyHidden.tsx';
import * as styles from './Tour.css.ts';
import { TourDrawing, type TourScene } from './TourDrawing.tsx';

export interface TourSlide {
  scene: TourScene;
  title: string;
  /** One or two short sentences. */
  text: string;
}

export interface TourProps {
  /** Names the tour, and greets. */
  title: string;
  slides: readonly TourSlide[];
  /** The tour was skipped or read to its end. */
  onClose: () => void;
}

/** A few slides about the product, for EntryPage's `greeting`. It never moves by itself and never takes the focus. */
export function Tour({ title, slides, onClose }: TourProps) {
  const titleId = useId();
  const [current, setCurrent] = useState(0);
  const turn = (by: number) => setCurrent((current + by + slides.length) % slides.length);
  const shown = slides[current];
  if (!shown) return null;

  return (
    <section className={styles.tour} aria-roledescription="карусель" aria-labelledby={titleId}>
      <div className={styles.bar}>
        <h2 id={titleId} className={styles.greeting}>
          {title}
        </h2>
        <Button variant="quiet" size="compact" onPress={onClose}>
          {current === slides.length - 1 ? 'Понятно' : 'Пропустить'}
        </Button>
      </div>
      <div key={current} className={styles.picture}>
        <TourDrawing scene={shown.scene} />
      </div>
      {/* All slides share one cell, so the longest sets the height and the buttons stay under the finger. */}
      <div className={styles.slides}>
        {slides.map((slide) => (
          <div key={slide.title} className={styles.slide} data-current={slide === shown || undefined}>
            <h3 className={styles.title}>{slide.title}</h3>
            <p className={styles.text}>{slide.text}</p>
          </div>
        ))}
      </div>
      <div className={styles.controls}>
        <IconButton icon={ChevronLeft} label="Предыдущий слайд" onPress={() => turn(-1)} />
        <div className={styles.dots} aria-hidden>
          {slides.map((slide) => (
            <span key={slide.title} className={styles.dot} data-current={slide === shown || undefined} />
          ))}
        </div>
        <IconButton icon={ChevronRight} label="Следующий слайд" onPress={() => turn(1)} />
      </div>
      <VisuallyHidden role="status">{`${current + 1} из ${slides.length}. ${shown.title}. ${shown.text}`}</VisuallyHidden>
    </section>
  );
}

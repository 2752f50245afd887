import { Children, isValidElement, useId, type ReactNode } from 'react';
import { Heading } from '../../foundations/Heading/Heading.tsx';
import { usePagedScroll } from '../paging/paged-scroll.ts';
import { Pager } from '../paging/Pager.tsx';
import { header } from '../paging/paging.css.ts';
import { VisuallyHidden } from '../VisuallyHidden/VisuallyHidden.tsx';
import * as styles from './Carousel.css.ts';

export interface CarouselProps {
  title: string;
  headingLevel?: 2 | 3 | 4;
  /** Each child is a slide. */
  children: ReactNode;
}

/** A row of cards moved by swipe, buttons or keys. It never moves by itself. */
export function Carousel({ title, headingLevel = 2, children }: CarouselProps) {
  const titleId = useId();
  const slides = Children.toArray(children).filter(isValidElement);
  const { rowRef, first, last, reveal, pager } = usePagedScroll<HTMLUListElement>(slides.length);
  const scrolls = pager.hasPrevious || pager.hasNext;
  return (
    <section className={styles.carousel} aria-roledescription="карусель" aria-labelledby={titleId}>
      <div className={header}>
        <Heading id={titleId} level={headingLevel} size="card">
          {title}
        </Heading>
        <Pager {...pager} previousLabel="Предыдущие" nextLabel="Следующие" />
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, and must do so by keyboard */}
      <ul ref={rowRef} className={styles.row} aria-labelledby={titleId} tabIndex={scrolls ? 0 : undefined}>
        {slides.map((slide, index) => (
          <li
            key={slide.key}
            className={styles.slide}
            onFocusCapture={({ target }) => target.matches(':focus-visible') && reveal(index)}
          >
            {slide}
          </li>
        ))}
      </ul>
      {scrolls && (
        <VisuallyHidden role="status">{`${first === last ? first + 1 : `${first + 1}–${last + 1}`} из ${slides.length}`}</VisuallyHidden>
      )}
    </section>
  );
}

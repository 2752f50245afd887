import { useId } from 'react';
import { Rating } from '../../display/Rating/Rating.tsx';
import { Heading } from '../../foundations/Heading/Heading.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { FeedbackNote, type FeedbackNoteProps } from './FeedbackNote.tsx';
import * as styles from './FeedbackPanel.css.ts';

export interface FeedbackPanelProps {
  title: string;
  /** The line under the hearts: an invitation to rate, or an answer to the rating. */
  hint: string;
  rating: number | undefined;
  onRate: (rating: number) => void;
  /** Thanks and a claim, the likelier one first. */
  notes: readonly FeedbackNoteProps[];
}

/** Closes a finished conversation: five hearts, and what the patient may write or has written about it. */
export function FeedbackPanel({ title, hint, rating, onRate, notes }: FeedbackPanelProps) {
  const headingId = useId();
  return (
    <section className={styles.panel} aria-labelledby={headingId}>
      <Heading id={headingId} level={2} size="card">
        {title}
      </Heading>
      <Rating value={rating} onChange={onRate} />
      <Text size="small" tone="muted">
        {hint}
      </Text>
      <div className={styles.notes}>
        {notes.map((note) => (
          <FeedbackNote key={note.label} {...note} />
        ))}
      </div>
    </section>
  );
}

import type { ReactNode } from 'react';
import { EmptyDrawing, type Drawing } from '../../patterns/EmptyState/EmptyDrawing.tsx';
import * as styles from './WelcomeNote.css.ts';

export interface WelcomeNoteProps {
  drawing: Drawing;
  /** What to do first. */
  children: ReactNode;
}

export function WelcomeNote({ drawing, children }: WelcomeNoteProps) {
  return (
    <div className={styles.note}>
      <EmptyDrawing drawing={drawing} />
      <p>{children}</p>
    </div>
  );
}

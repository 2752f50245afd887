import type { ReactNode } from 'react';
import { Heading } from '../../foundations/Heading/Heading.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import * as styles from '../state-message.css.ts';
import { EmptyDrawing, type Drawing } from './EmptyDrawing.tsx';

export interface EmptyStateProps {
  drawing?: Drawing;
  title: string;
  headingLevel?: 2 | 3 | 4;
  /** A button or link that does what the text suggests. */
  action?: ReactNode;
  /** What to do next. */
  children?: ReactNode;
}

export function EmptyState({ drawing = 'documents', title, headingLevel = 2, action, children }: EmptyStateProps) {
  return (
    <div className={styles.message}>
      <EmptyDrawing drawing={drawing} />
      <div className={styles.words}>
        <Heading level={headingLevel} size="card">
          {title}
        </Heading>
        {children && (
          <Text as="div" tone="muted">
            {children}
          </Text>
        )}
      </div>
      {action}
    </div>
  );
}

import type { ReactNode } from 'react';
import type { Space } from '../theme/tokens.ts';

export interface LayoutProps {
  as?: 'div' | 'section' | 'ul' | 'ol' | 'li' | 'span';
  /** Steps of the 4 px grid. */
  gap?: Space;
  'aria-label'?: string;
  'aria-labelledby'?: string;
  children: ReactNode;
}

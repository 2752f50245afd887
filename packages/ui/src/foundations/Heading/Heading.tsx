import type { ReactNode, Ref } from 'react';
import * as styles from './Heading.css.ts';

const SIZE_BY_LEVEL = { 1: 'title', 2: 'section', 3: 'card', 4: 'card' } as const;

export interface HeadingProps {
  /** The place in the page's outline. Choose it by structure, and the look by `size`. */
  level: 1 | 2 | 3 | 4;
  size?: 'title' | 'section' | 'card';
  id?: string;
  /** A heading with a ref can be focused from code, to announce a new page or step. */
  ref?: Ref<HTMLHeadingElement>;
  children: ReactNode;
}

export function Heading({ level, size = SIZE_BY_LEVEL[level], ...rest }: HeadingProps) {
  const Tag = `h${level}` as const;
  return <Tag className={styles.size[size]} tabIndex={rest.ref ? -1 : undefined} {...rest} />;
}

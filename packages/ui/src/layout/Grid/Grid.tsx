import { clsx } from 'clsx';
import * as flow from '../flow.css.ts';
import type { LayoutProps } from '../layout-props.ts';
import * as styles from './Grid.css.ts';

export interface GridProps extends LayoutProps {
  /** The least width of a column: 9, 15 or 22 rem. As many columns as fit are shown. */
  column?: 'narrow' | 'medium' | 'wide';
  align?: 'stretch' | 'start';
}

/** Equal columns that follow the container's width and the text size, with no breakpoints to choose. */
export function Grid({ as: Tag = 'div', gap = 4, column = 'medium', align = 'stretch', ...rest }: GridProps) {
  return <Tag className={clsx(styles.grid, styles.column[column], flow.gap[gap], flow.align[align])} {...rest} />;
}

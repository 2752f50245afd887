import { clsx } from 'clsx';
import * as flow from '../flow.css.ts';
import type { LayoutProps } from '../layout-props.ts';
import * as styles from './Inline.css.ts';

export interface InlineProps extends LayoutProps {
  align?: 'stretch' | 'start' | 'center' | 'end' | 'baseline';
  justify?: 'start' | 'center' | 'end' | 'between';
  /** Turn off for an icon or avatar beside text: the text wraps instead of the row. */
  wrap?: boolean;
}

/** Children side by side. */
export function Inline({ as: Tag = 'div', gap = 2, align = 'center', justify, wrap = true, ...rest }: InlineProps) {
  const alignment = [flow.align[align], justify && styles.justify[justify]];
  return <Tag className={clsx(styles.inline, flow.gap[gap], alignment, wrap && styles.wrap)} {...rest} />;
}

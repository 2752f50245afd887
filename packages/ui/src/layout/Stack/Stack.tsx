import { clsx } from 'clsx';
import * as flow from '../flow.css.ts';
import type { LayoutProps } from '../layout-props.ts';
import * as styles from './Stack.css.ts';

export interface StackProps extends LayoutProps {
  align?: 'stretch' | 'start' | 'center' | 'end';
  /** Takes the room that is left in the surrounding Inline. */
  grow?: boolean;
}

/** Children one under another. */
export function Stack({ as: Tag = 'div', gap = 4, align = 'stretch', grow, ...rest }: StackProps) {
  return <Tag className={clsx(styles.stack, flow.gap[gap], flow.align[align], grow && styles.grow)} {...rest} />;
}

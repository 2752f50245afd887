import { clsx } from 'clsx';
import * as flow from '../flow.css.ts';
import type { LayoutProps } from '../layout-props.ts';
import * as styles from './Card.css.ts';

export type CardProps = LayoutProps;

/** A flat surface with a hairline border that stacks its children. */
export function Card({ as: Tag = 'div', gap = 4, ...rest }: CardProps) {
  return <Tag className={clsx(styles.card, flow.gap[gap])} {...rest} />;
}

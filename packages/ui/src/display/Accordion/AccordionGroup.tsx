import type { ReactNode } from 'react';
import * as styles from './Accordion.css.ts';

export interface AccordionGroupProps {
  children: ReactNode;
}

/** Accordions in one card. Opening one leaves the others as they are, so the page never jumps under the reader. */
export function AccordionGroup({ children }: AccordionGroupProps) {
  return <div className={styles.group}>{children}</div>;
}

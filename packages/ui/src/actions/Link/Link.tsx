import type { ReactNode } from 'react';
import { Link as AriaLink } from 'react-aria-components';
import * as styles from './Link.css.ts';

export interface LinkProps {
  href: string;
  /** For a document that is read beside a form, so that nothing typed is lost. */
  opensNewTab?: boolean;
  children: ReactNode;
}

export function Link({ opensNewTab, ...rest }: LinkProps) {
  return <AriaLink className={styles.link} {...(opensNewTab && { target: '_blank', rel: 'noreferrer' })} {...rest} />;
}

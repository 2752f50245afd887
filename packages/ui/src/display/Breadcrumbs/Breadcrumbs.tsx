import { ChevronRight } from 'lucide-react';
import { Link } from 'react-aria-components';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import * as styles from './Breadcrumbs.css.ts';

export interface BreadcrumbsProps {
  /** The pages above this one, outermost first. */
  items: readonly { label: string; href: string }[];
  /** The name of this page. */
  current: string;
}

export function Breadcrumbs({ items, current }: BreadcrumbsProps) {
  return (
    <nav aria-label="Путь к странице">
      <ol className={styles.trail}>
        {items.map(({ label, href }) => (
          <li key={href} className={styles.crumb}>
            <Link className={styles.link} href={href}>
              {label}
            </Link>
            <Icon glyph={ChevronRight} size="small" />
          </li>
        ))}
        <li className={styles.crumb} aria-current="page">
          {current}
        </li>
      </ol>
    </nav>
  );
}

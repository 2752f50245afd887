import { ChevronRight } from 'lucide-react';
import { Link } from 'react-aria-components';
import { Icon, type Glyph } from '../../foundations/Icon/Icon.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import * as styles from './SectionLinks.css.ts';

export interface SectionLink {
  href: string;
  icon: Glyph;
  title: string;
  /** What is found there, in a few words. */
  description: string;
}

export interface SectionLinksProps {
  /** Names the group for a screen reader. */
  label: string;
  links: readonly SectionLink[];
}

/** The pages under a hub, as rows that are pressed anywhere. */
export function SectionLinks({ label, links }: SectionLinksProps) {
  return (
    <nav aria-label={label}>
      <ul className={styles.list}>
        {links.map(({ href, icon, title, description }) => (
          <li key={href} className={styles.item}>
            <Link href={href} className={styles.link}>
              <span className={styles.mark}>
                <Icon glyph={icon} />
              </span>
              <span className={styles.words}>
                <Text as="span" weight="strong" tone="default">
                  {title}
                </Text>{' '}
                <Text as="span" size="small">
                  {description}
                </Text>
              </span>
              <Icon glyph={ChevronRight} />
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}

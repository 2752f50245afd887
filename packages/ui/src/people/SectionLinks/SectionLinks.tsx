import { ChevronRight } from 'lucide-react';
import { Link } from 'react-aria-components';
import { Emblem } from '../../display/Emblem/Emblem.tsx';
import { StatusChip } from '../../display/StatusChip/StatusChip.tsx';
import { Icon, type Glyph } from '../../foundations/Icon/Icon.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import type { Tone } from '../../theme/tokens.ts';
import * as styles from './SectionLinks.css.ts';

export interface SectionLink {
  href: string;
  icon?: Glyph;
  /** A picture that takes the place of `icon` once it has loaded. */
  iconSrc?: string;
  title: string;
  /** What is found there, in a few words. */
  description?: string;
  /** What must be known before it is opened. */
  status?: { tone: Tone; label: string };
}

export interface SectionLinksProps {
  /** Names the group for a screen reader. */
  label: string;
  links: readonly SectionLink[];
  /** The rows' language, where it is not Russian. */
  lang?: string;
}

/** The pages under a hub, or those that a search found, as rows that are pressed anywhere. */
export function SectionLinks({ label, links, lang }: SectionLinksProps) {
  return (
    <nav aria-label={label}>
      <ul className={styles.list} lang={lang}>
        {links.map(({ href, icon, iconSrc, title, description, status }) => (
          <li key={href} className={styles.item}>
            <Link href={href} className={styles.link}>
              {icon && <Emblem icon={icon} src={iconSrc} />}
              <span className={styles.words}>
                <Text as="span" weight="strong" tone="default">
                  {title}
                </Text>{' '}
                <Text as="span" size="small">
                  {description}
                </Text>
                {status && (
                  <span className={styles.status}>
                    {' '}
                    <StatusChip tone={status.tone}>{status.label}</StatusChip>
                  </span>
                )}
              </span>
              <Icon glyph={ChevronRight} />
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}

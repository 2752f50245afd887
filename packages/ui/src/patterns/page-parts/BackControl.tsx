import { ChevronLeft } from 'lucide-react';
import { Button, Link } from 'react-aria-components';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import * as styles from './BackControl.css.ts';

/** A link to the page above, or an action that returns to the previous step. The label is «Назад» by default. */
export type Back = { label?: string } & ({ href: string; onPress?: never } | { onPress: () => void; href?: never });

export function BackControl({ back, showsLabel }: { back: Back; showsLabel: keyof typeof styles.label }) {
  const content = (
    <>
      <Icon glyph={ChevronLeft} size="large" />
      <span className={styles.label[showsLabel]}>{back.label ?? 'Назад'}</span>
    </>
  );
  return back.href === undefined ? (
    <Button className={styles.back} onPress={back.onPress}>
      {content}
    </Button>
  ) : (
    <Link className={styles.back} href={back.href}>
      {content}
    </Link>
  );
}

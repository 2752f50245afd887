import { clsx } from 'clsx';
import { UserRound } from 'lucide-react';
import { useState } from 'react';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import * as styles from './Avatar.css.ts';
import { initialsOf } from './initials.ts';

export interface AvatarProps {
  name: string;
  /** Initials show until the photo loads, and stay if it does not. */
  src?: string;
  size?: 'small' | 'medium' | 'large' | 'huge';
  /** Has the name spoken. Set it only where the name is not written beside the avatar. */
  standsAlone?: boolean;
}

export function Avatar({ name, src, size = 'medium', standsAlone }: AvatarProps) {
  const [brokenSrc, setBrokenSrc] = useState<string>();
  const meaning = standsAlone ? { role: 'img', 'aria-label': name } : { 'aria-hidden': true };
  return (
    <span className={clsx(styles.avatar, styles.size[size])} {...meaning}>
      {initialsOf(name) || <Icon glyph={UserRound} />}
      {src && src !== brokenSrc && <img className={styles.photo} src={src} alt="" onError={() => setBrokenSrc(src)} />}
    </span>
  );
}

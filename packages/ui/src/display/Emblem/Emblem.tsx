import { useState } from 'react';
import { Icon, type Glyph } from '../../foundations/Icon/Icon.tsx';
import * as styles from './Emblem.css.ts';

export interface EmblemProps {
  src?: string;
  /** Shows until the picture loads, and stays if it does not. */
  icon: Glyph;
}

/** A back end's logo or icon, in a tile of one size. It is decorative: the name stands beside it. */
export function Emblem({ src, icon }: EmblemProps) {
  const [loadedSrc, setLoadedSrc] = useState<string>();
  const isLoaded = src !== undefined && src === loadedSrc;
  return (
    <span className={styles.emblem} aria-hidden>
      {!isLoaded && <Icon glyph={icon} />}
      {src && (
        <img
          className={styles.picture}
          src={src}
          alt=""
          data-loaded={isLoaded || undefined}
          onLoad={() => setLoadedSrc(src)}
        />
      )}
    </span>
  );
}

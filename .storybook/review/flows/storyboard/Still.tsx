import { useLayoutEffect, useState } from 'react';
import { restoreScrolling } from './photograph.ts';
import * as styles from './storyboard.css.ts';

export function Still({ title, photograph, theme }: { title: string; photograph: string; theme: string }) {
  const [page, setPage] = useState<Document | null>(null);
  useLayoutEffect(() => {
    if (!page) return;
    page.documentElement.setAttribute('data-theme', theme);
    restoreScrolling(page);
  }, [page, theme]);

  return (
    <iframe
      inert
      title={title}
      srcDoc={photograph}
      className={styles.still}
      style={{ visibility: page ? undefined : 'hidden' }}
      onLoad={({ currentTarget }) => setPage(currentTarget.contentDocument)}
    />
  );
}

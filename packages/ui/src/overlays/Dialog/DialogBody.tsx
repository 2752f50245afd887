import { useEffect, useRef, useState, type ReactNode } from 'react';
import * as styles from './Dialog.css.ts';

/** Once its content overflows, it gets dividers and a tab stop, so that plain text can be scrolled by keyboard. */
export function DialogBody({ children }: { children: ReactNode }) {
  const ref = useRef<HTMLDivElement>(null);
  const [scrolls, setScrolls] = useState(false);

  useEffect(() => {
    const body = ref.current;
    if (!body) return undefined;
    const observer = new ResizeObserver(() => setScrolls(body.scrollHeight > body.clientHeight));
    for (const element of [body, ...body.children]) observer.observe(element);
    return () => observer.disconnect();
  }, []);

  return (
    <div ref={ref} className={styles.body} {...(scrolls && { tabIndex: 0, 'data-scrolls': '' })}>
      <div className={styles.content}>{children}</div>
    </div>
  );
}

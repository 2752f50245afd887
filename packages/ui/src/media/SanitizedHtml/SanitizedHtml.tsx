import { useLayoutEffect, useRef } from 'react';
import { Problem } from '../Problem/Problem.tsx';
import { fitToPage } from './fit-to-page.ts';
import { sanitize } from './sanitize.ts';
import * as styles from './SanitizedHtml.css.ts';

/** Some two hundred pages. Parsing more would freeze a cheap phone. */
const MAX_LENGTH = 500_000;

export interface SanitizedHtmlProps {
  /** Untrusted markup of up to 500 000 characters. */
  html: string;
  /** The level that its highest heading takes in the page's outline. */
  headingLevel?: 2 | 3 | 4;
}

function Prose({ html, headingLevel }: Required<SanitizedHtmlProps>) {
  const container = useRef<HTMLDivElement>(null);
  // Nodes, not a string: cleaned markup is never parsed a second time, and a server, having no DOM, sends none of it.
  useLayoutEffect(() => {
    container.current?.replaceChildren(fitToPage(sanitize(html), headingLevel));
  }, [html, headingLevel]);
  return <div ref={container} className={styles.prose} />;
}

/** Someone else's HTML, reduced to text, lists, links and tables and set in the system's type. */
export function SanitizedHtml({ html, headingLevel = 3 }: SanitizedHtmlProps) {
  if (html.length > MAX_LENGTH) return <Problem>Текст слишком длинный, поэтому показать его не получится.</Problem>;
  return <Prose html={html} headingLevel={headingLevel} />;
}

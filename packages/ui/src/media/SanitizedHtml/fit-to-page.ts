import { tableFrame } from './SanitizedHtml.css.ts';

/** Whatever levels the author used, the highest becomes `topLevel` and none is skipped. */
function renumberHeadings(content: DocumentFragment, topLevel: number) {
  const headings = [...content.querySelectorAll('h1, h2, h3, h4, h5, h6')];
  const tags = [...new Set(headings.map(({ tagName }) => tagName))].toSorted();
  for (const heading of headings) {
    const rank = tags.indexOf(heading.tagName);
    const renumbered = document.createElement(`h${Math.min(topLevel + rank, 6)}`);
    renumbered.dataset.rank = String(rank);
    renumbered.append(...heading.childNodes);
    heading.replaceWith(renumbered);
  }
}

function openLinksApart(content: DocumentFragment) {
  for (const link of content.querySelectorAll('a')) {
    if (!link.href || !link.textContent.trim()) link.replaceWith(...link.childNodes);
    else if (link.protocol.startsWith('http')) Object.assign(link, { target: '_blank', rel: 'noreferrer' });
  }
}

/** A wide table scrolls inside its own frame, which the keyboard can reach. */
function frameTables(content: DocumentFragment) {
  for (const table of content.querySelectorAll('table')) {
    const frame = Object.assign(document.createElement('div'), { className: tableFrame, tabIndex: 0 });
    frame.setAttribute('role', 'group');
    frame.setAttribute('aria-label', table.caption?.textContent.trim() || 'Таблица');
    table.replaceWith(frame);
    frame.append(table);
  }
}

export function fitToPage(content: DocumentFragment, topHeadingLevel: number): DocumentFragment {
  renumberHeadings(content, topHeadingLevel);
  openLinksApart(content);
  frameTables(content);
  return content;
}

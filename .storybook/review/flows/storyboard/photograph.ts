import type { Simulation } from '../model/simulation.ts';
import { textOf } from '../stage/page-text.ts';

const TICK_MS = 40;
/** In ticks. A screen whose lists are loading gets longer, unless that is the very state to be shown. */
const PATIENCE = { atRest: 3, loading: 40, atMost: 150 };

async function untilSettled(page: Document, run: Simulation) {
  let quiet = 0;
  const observer = new MutationObserver(() => (quiet = 0));
  observer.observe(page.body, { subtree: true, childList: true, characterData: true });
  for (let tick = 0; tick < PATIENCE.atMost; tick++) {
    await new Promise((resume) => setTimeout(resume, TICK_MS));
    const isLoading = run.pendingServices().length === 0 && page.querySelector('[aria-busy="true"]');
    if (++quiet < (isLoading ? PATIENCE.loading : PATIENCE.atRest)) continue;
    if (run.flow.looks[run.stateKey()]?.shows.test(textOf(page))) break;
  }
  observer.disconnect();
}

/** The screen, once it has come to rest, as a page without scripts. */
export async function photograph(page: Document, run: Simulation): Promise<string> {
  await untilSettled(page, run);
  const copy = page.documentElement.cloneNode(true) as HTMLElement;
  const twins = [copy, ...copy.querySelectorAll('*')];
  // Markup does not hold how far a list is scrolled, or what a field has come to contain.
  page.querySelectorAll('*').forEach(({ scrollLeft, scrollTop }, index) => {
    if (scrollLeft || scrollTop) twins[index]?.setAttribute('data-scrolled', `${scrollLeft} ${scrollTop}`);
  });
  for (const input of copy.querySelectorAll('input')) {
    input.defaultValue = input.value;
    input.defaultChecked = input.checked;
  }
  for (const needless of copy.querySelectorAll('script, link:not([rel="stylesheet"]), .sb-wrapper')) needless.remove();
  const still = '<style>* { animation: none !important; scrollbar-width: none !important }</style>';
  return `<!doctype html>${copy.outerHTML}${still}`;
}

export function restoreScrolling(page: Document) {
  for (const element of page.querySelectorAll('[data-scrolled]')) {
    const [left, top] = (element.getAttribute('data-scrolled') ?? '').split(' ').map(Number);
    element.scrollTo({ left, top });
  }
}

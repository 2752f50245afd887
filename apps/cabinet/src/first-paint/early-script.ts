// Inlined at the end of index.html. It runs before the first paint, a second or more ahead of the application.
import { basePath } from '../app/base.ts';
import { holdEarlyInput } from './early-input.ts';

const base = basePath();
const folder = location.origin + base;
const page = document.documentElement;
const root = document.getElementById('root');

/** Storage may be blocked, and what is in it may be damaged. */
function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function applyAppearance() {
  const { theme, textSize } = JSON.parse(localStorage.getItem('medcabinet-preferences') ?? '') as Record<
    string,
    unknown
  >;
  if (theme === 'light' || theme === 'dark') page.dataset.theme = theme;
  if (textSize === 'large') page.dataset.textSize = textSize;
}

function preloadShell() {
  for (const file of document.currentScript?.dataset.shell?.split(' ') ?? []) {
    const kind = file.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' };
    document.head.append(Object.assign(document.createElement('link'), kind, { crossOrigin: '', href: folder + file }));
  }
}

function showSignIn(drawn: HTMLElement) {
  // Where the router would send the visitor anyway.
  if (location.pathname === base) history.replaceState(null, '', `${folder}auth`);
  // Through the style object, which a content security policy allows where it forbids the attribute.
  for (const each of document.querySelectorAll<HTMLElement>('[data-style]'))
    each.style.cssText = each.dataset.style ?? '';
  holdEarlyInput(drawn);
  drawn.hidden = false;
}

/** A browser loads its locale data at first use, which can be done while the application's script travels. */
function loadLocaleData() {
  Intl.DateTimeFormat.supportedLocalesOf('ru');
  new Intl.DateTimeFormat().resolvedOptions();
}

/** Chromium tells a font that inline styles ask for the page's address, whatever the referrer policy. */
function keepAddressSecret() {
  document.querySelector('style')?.remove();
  document.querySelector('link[disabled]')?.removeAttribute('disabled');
}

if (location.pathname.startsWith(`${base}temptoken/`)) keepAddressSecret();
window.earlyConfig = fetch(`${folder}config.json`).catch(() => undefined);
attempt(applyAppearance);
// After the first paint.
requestAnimationFrame(() => setTimeout(loadLocaleData, 100));
document.querySelector('script[type=module]')?.addEventListener('error', () => {
  root?.remove();
  document.getElementById('not-loaded')?.removeAttribute('hidden');
});

const isSignedIn = attempt(
  () => sessionStorage.getItem('medcabinet.token') ?? localStorage.getItem('medcabinet.token'),
);
const isMidFlow = attempt(() => Object.keys(sessionStorage).some((key) => key.startsWith('medcabinet.progress.')));
const isAtSignIn = [base, `${base}auth`].includes(location.pathname);
const isStyled = document.querySelector('style')?.sheet;

if (isSignedIn) preloadShell();
else if (root && isAtSignIn && isStyled && !isMidFlow) showSignIn(root);

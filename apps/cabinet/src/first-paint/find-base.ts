// Inlined in the head of a static host's index.html, which is sent for addresses of any depth under any path.
import { likelyBase, possibleBases } from './base-candidates.ts';

const { origin, pathname, search, hash } = location;
const base = (history.state as { base?: string } | null)?.base ?? likelyBase(pathname);

async function holdsScript(folder: string, script: string) {
  const response = await fetch(origin + folder + script).catch(() => undefined);
  return response?.ok && response.headers.get('content-type')?.includes('javascript');
}

/** An address that is no page of the cabinet does not show where the cabinet is, so the host is asked. */
async function lookElsewhere(script: HTMLScriptElement) {
  for (const folder of possibleBases(pathname)) {
    if (folder === base || !(await holdsScript(folder, script.getAttribute('src') ?? ''))) continue;
    const path = folder === `${pathname}/` ? folder : pathname;
    history.replaceState({ base: folder }, '', origin + path + search + hash);
    return location.reload();
  }
  document.querySelector('#not-loaded a')?.setAttribute('href', origin + pathname + search);
  script.dispatchEvent(new Event('error'));
}

addEventListener(
  'error',
  (event) => {
    if (!event.isTrusted || !(event.target instanceof HTMLScriptElement) || event.target.type !== 'module') return;
    event.stopPropagation();
    void lookElsewhere(event.target);
  },
  true,
);

// With the origin, or a path that starts with two slashes would name another host.
document.head.append(Object.assign(document.createElement('base'), { href: origin + base }));
// oxlint-disable-next-line typescript/no-deprecated -- only a script that the parser inserts waits for the body
document.write(document.querySelector('template')?.innerHTML ?? '');

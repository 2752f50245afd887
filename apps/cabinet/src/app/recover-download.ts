const MARK = 'medcabinet.reloaded';
const SAME_ATTEMPT_MS = 60_000;

/** Once for an address, or a file that is gone for good would reload the page for ever. Blocked storage throws. */
function mayReload(): boolean {
  const [at, path] = sessionStorage.getItem(MARK)?.split(' ') ?? [];
  if (path === location.pathname && performance.timeOrigin - Number(at) < SAME_ATTEMPT_MS) return false;
  sessionStorage.setItem(MARK, `${Date.now()} ${location.pathname}`);
  return true;
}

/**
 * Only a reload helps: a browser remembers a failed script for as long as the page lives, and after a release the file
 * is gone. It waits until the server answers, or a working cabinet would give way to the browser's error page.
 */
export function recoverDownload(error: unknown, signal: AbortSignal): void {
  const url = /https?:\S+/.exec(String(error))?.[0] ?? location.href;
  const attempt = () =>
    void fetch(url, { method: 'HEAD', cache: 'no-store', signal })
      .then(({ status }) => status < 500 && mayReload() && location.reload())
      .catch(() => undefined);
  addEventListener('online', attempt, { signal });
  attempt();
}

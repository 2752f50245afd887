/**
 * Runs now or, when a mouse button is down, once it is released. A message that appears between the two moves the
 * control under the pointer, and the click is lost.
 */
export function afterPress(action: () => void) {
  if (!document.querySelector(':active')) return action();
  const waiting = new AbortController();
  const finish = () => {
    waiting.abort();
    setTimeout(action);
  };
  for (const type of ['mouseup', 'pointercancel', 'keyup']) {
    document.addEventListener(type, finish, { capture: true, signal: waiting.signal });
  }
}

export interface Toast {
  message: string;
  /** `info` unless given. An error that needs an action must also stay beside what failed. */
  kind?: 'info' | 'success' | 'warning' | 'error';
  /** News about the whole app, such as a lost connection, stands at the top; the result of an action, at the bottom. */
  isGlobal?: boolean;
  /** A shortcut only: the toast goes away, so the same must be possible elsewhere. */
  action?: { label: string; onPress: () => void };
}

export interface ShownToast extends Toast {
  id: string;
}

const LIFETIME_MS = 5000;

/** More would cover a phone's screen, so the rest wait their turn. */
const MAX_SHOWN = 3;

export function createToastStore() {
  let queue: ShownToast[] = [];
  let shown: ShownToast[] = [];
  const timers = new Map<string, ReturnType<typeof setTimeout>>();
  const holds = new Set<string>();
  const listeners = new Set<() => void>();

  function stopTimer(id: string) {
    clearTimeout(timers.get(id));
    timers.delete(id);
  }

  function startTimers() {
    if (holds.size > 0) return;
    for (const { id } of shown) {
      if (!timers.has(id))
        timers.set(
          id,
          setTimeout(() => dismiss(id), LIFETIME_MS),
        );
    }
  }

  function publish(next: ShownToast[]) {
    queue = next;
    shown = [true, false].flatMap((isGlobal) =>
      queue.filter((toast) => Boolean(toast.isGlobal) === isGlobal).slice(0, MAX_SHOWN),
    );
    startTimers();
    listeners.forEach((listener) => listener());
  }

  function dismiss(id: string) {
    stopTimer(id);
    publish(queue.filter((toast) => toast.id !== id));
  }

  /** The same message again takes the place of the first and gets its full time anew. */
  function show(toast: Toast) {
    const added = { ...toast, id: `${Boolean(toast.isGlobal)} ${toast.kind ?? 'info'} ${toast.message}` };
    const index = queue.findIndex(({ id }) => id === added.id);
    stopTimer(added.id);
    publish(index < 0 ? [...queue, added] : queue.map((old, place) => (place === index ? added : old)));
  }

  /** While any reason holds, nothing expires; afterwards each toast gets its full time. */
  function hold(reason: string, isHeld: boolean) {
    if (isHeld) {
      holds.add(reason);
      shown.forEach(({ id }) => stopTimer(id));
    } else {
      holds.delete(reason);
      startTimers();
    }
  }

  function subscribe(listener: () => void) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }

  return { show, dismiss, hold, subscribe, getShown: () => shown };
}

export type ToastStore = ReturnType<typeof createToastStore>;

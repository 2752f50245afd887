/** A value that can be watched, in the shape that React's `useSyncExternalStore` takes. */
export interface Store<State> {
  get: () => State;
  subscribe: (listener: () => void) => () => void;
}

export function createSignal<Payload = void>() {
  const listeners = new Set<(payload: Payload) => void>();
  return {
    emit: (payload: Payload) => listeners.forEach((listener) => listener(payload)),
    subscribe: (listener: (payload: Payload) => void) => {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

export function createStore<State>(initial: State): Store<State> & { set: (next: State) => void } {
  let state = initial;
  const changed = createSignal();
  return {
    get: () => state,
    subscribe: changed.subscribe,
    set: (next) => {
      if (next === state) return;
      state = next;
      changed.emit();
    },
  };
}

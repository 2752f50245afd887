/** XState's SimulatedClock would do, but it does not tell when its next timer is due. */
export function createManualClock() {
  const timers = new Set<{ dueAt: number; fire: () => void }>();
  let elapsed = 0;
  const nextTimer = () => [...timers].sort((a, b) => a.dueAt - b.dueAt)[0];

  return {
    elapsed: () => elapsed,
    setTimeout(fire: () => void, delay: number) {
      const timer = { dueAt: elapsed + delay, fire };
      timers.add(timer);
      return timer;
    },
    clearTimeout: (timer: { dueAt: number; fire: () => void }) => void timers.delete(timer),
    untilNextTimer() {
      const timer = nextTimer();
      return timer && timer.dueAt - elapsed;
    },
    advance(milliseconds: number) {
      const end = elapsed + milliseconds;
      for (let timer = nextTimer(); timer && timer.dueAt <= end; timer = nextTimer()) {
        timers.delete(timer);
        elapsed = timer.dueAt;
        timer.fire();
      }
      elapsed = end;
    },
  };
}

/** Runs `work` after its previous run has ended. Calls made meanwhile share one run. */
export function oneAtATime(work: () => Promise<void>): () => void {
  let queue = Promise.resolve();
  let isQueued = false;
  return () => {
    if (isQueued) return;
    isQueued = true;
    queue = queue.then(() => {
      isQueued = false;
      return work();
    });
  };
}

/** Where the back end would store a repeat, two tabs must not send one entry at once. Plain HTTP has no locks. */
export async function inOneTab(key: string, work: () => Promise<void>): Promise<void> {
  const locks = typeof navigator === 'undefined' ? undefined : (navigator.locks as LockManager | undefined);
  await (locks ? locks.request(`outbox.${key}`, work) : work());
}

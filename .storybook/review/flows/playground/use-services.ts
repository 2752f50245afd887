import { useEffect, useState } from 'react';
import { outcomesOf } from '../model/flow.ts';
import type { Playback } from './use-playback.ts';

/** In place of an outcome's name: the service waits for the reviewer. */
export const ASK_ME = '';

const USUAL_LATENCY_MS = 1000;

/** Plays the server: answers the pending service as the reviewer has set it, once the latency has passed. */
export function useServices({ run, taken, isPaused }: Playback) {
  const [chosen, setChosen] = useState<Record<string, string>>({});
  const [latency, setLatency] = useState(USUAL_LATENCY_MS);
  const outcomeFor = (service: string) => chosen[service] ?? Object.keys(outcomesOf(run.flow, service))[0] ?? ASK_ME;

  const answering = isPaused ? undefined : run.pendingServices().find((service) => outcomeFor(service) !== ASK_ME);
  const outcome = answering && outcomeFor(answering);
  useEffect(() => {
    if (!answering || !outcome) return undefined;
    const timer = setTimeout(() => run.take({ kind: 'outcome', service: answering, outcome }), latency);
    return () => clearTimeout(timer);
  }, [run, taken, answering, outcome, latency]);

  return {
    answering,
    latency,
    setLatency,
    outcomeFor,
    choose: (service: string, name: string) => setChosen({ ...chosen, [service]: name }),
  };
}

export type Services = ReturnType<typeof useServices>;

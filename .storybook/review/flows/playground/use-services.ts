import { useEffect, useState } from 'react';
import type { PlaygroundLink } from '../link/playground-link.ts';
import { outcomesOf } from '../model/flow.ts';
import { ASK_ME, USUAL_LATENCY_MS, usualOf, withChoice } from '../model/world.ts';
import type { Playback } from './use-playback.ts';

/** Plays the server: answers the pending service as the reviewer has set it, once the latency has passed. */
export function useServices({ run, taken, isPaused }: Playback, link: PlaygroundLink) {
  const [chosen, setChosen] = useState(link.services ?? {});
  const [latency, setLatency] = useState(link.latency ?? USUAL_LATENCY_MS);
  const outcomeFor = (service: string) => chosen[service] ?? usualOf(outcomesOf(run.flow, service));

  const answering = isPaused ? undefined : run.pendingServices().find((service) => outcomeFor(service) !== ASK_ME);
  const outcome = answering && outcomeFor(answering);
  useEffect(() => {
    if (!answering || !outcome) return undefined;
    const timer = setTimeout(() => run.take({ kind: 'outcome', service: answering, outcome }), latency);
    return () => clearTimeout(timer);
  }, [run, taken, answering, outcome, latency]);

  return {
    answering,
    chosen,
    latency,
    setLatency,
    outcomeFor,
    choose: (service: string, name: string) =>
      setChosen(withChoice(chosen, service, name, outcomesOf(run.flow, service))),
  };
}

export type Services = ReturnType<typeof useServices>;

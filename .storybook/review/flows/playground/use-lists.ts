import { useState } from 'react';
import type { Flow } from '../model/flow.ts';
import { usualOf, withChoice, type Choices } from '../model/world.ts';

/** What the lists that the screens read are set to answer. */
export function useLists(flow: Flow, linked: Choices = {}) {
  const [chosen, setChosen] = useState(linked);
  return {
    chosen,
    outcomeFor: (list: string) => chosen[list] ?? usualOf(flow.lists?.[list]),
    choose: (list: string, name: string) => setChosen(withChoice(chosen, list, name, flow.lists?.[list])),
  };
}

export type Lists = ReturnType<typeof useLists>;

import { useEffect, useState } from 'react';
import type { ReadyFrame } from '../frame/ScreenIframe.tsx';
import type { Appearance } from '../frame/showing.ts';
import type { Flow } from '../model/flow.ts';
import { simulate } from '../model/simulation.ts';
import { photograph } from './photograph.ts';
import type { Scene } from './scenes.ts';

let showings = 0;

/** One live frame plays each scene in turn. A running cabinet for every scene would take minutes to start. */
export function usePhotographs(flow: Flow, scenes: Scene[], { textSize, timeZone }: Appearance) {
  const [frame, setFrame] = useState<ReadyFrame>();
  const [photographs, setPhotographs] = useState<Record<string, string>>({});

  useEffect(() => {
    if (!frame) return undefined;
    let isWanted = true;
    async function takeAll({ show, document }: ReadyFrame) {
      for (const { key, path } of scenes) {
        const run = simulate(flow, path);
        // The theme is only an attribute, which each photograph sets for itself.
        show({ run, number: showings++, theme: 'light', textSize, timeZone });
        const page = await photograph(document, run);
        if (!isWanted) return;
        setPhotographs((before) => ({ ...before, [key]: page }));
      }
    }
    void takeAll(frame);
    return () => {
      isWanted = false;
    };
  }, [frame, flow, scenes, textSize, timeZone]);

  return { photographs, onFrameReady: setFrame };
}

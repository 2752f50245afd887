import { useEffect, useEffectEvent, useRef, type CSSProperties } from 'react';
import { playgroundId } from '../link/playground-link.ts';
import type { Flow } from '../model/flow.ts';
import { FRAME_NAME, FRAME_READY, type Show } from './showing.ts';

export interface ReadyFrame {
  show: Show;
  document: Document;
}

interface Props {
  flow: Flow;
  className: string;
  style?: CSSProperties;
  inert?: boolean;
  onReady: (frame: ReadyFrame) => void;
}

/** A document of the screen's own, so that its media queries, sticky bars and dialogs behave as in the cabinet. */
export function ScreenIframe({ flow, onReady, ...attributes }: Props) {
  const ref = useRef<HTMLIFrameElement>(null);
  const announce = useEffectEvent((event: Event) => {
    const document = ref.current?.contentDocument;
    if (document) onReady({ show: (event as CustomEvent<Show>).detail, document });
  });

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    ref.current?.addEventListener(FRAME_READY, (event) => announce(event), { signal });
    // The Storybook inside reports to its parent, which would take that for news of its own story.
    const silence = (event: MessageEvent) => {
      if (event.source === ref.current?.contentWindow) event.stopImmediatePropagation();
    };
    window.addEventListener('message', silence, { capture: true, signal });
    return () => listening.abort();
  }, []);

  return (
    <iframe
      ref={ref}
      name={FRAME_NAME}
      title="The patient’s screen"
      src={`iframe.html?id=${playgroundId(flow)}&viewMode=story&globals=a11y.manual:!true`}
      {...attributes}
    />
  );
}

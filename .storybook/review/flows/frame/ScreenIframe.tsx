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
    const frame = ref.current;
    const listener = (event: Event) => announce(event);
    frame?.addEventListener(FRAME_READY, listener);
    return () => frame?.removeEventListener(FRAME_READY, listener);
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

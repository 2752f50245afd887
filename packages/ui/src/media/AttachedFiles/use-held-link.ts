import { useRef, useState, type SyntheticEvent } from 'react';

/**
 * A signed link is renewed every few minutes, and following each renewal would download a picture again and stop a
 * recording. So the first link is held until it fails, and playback then goes on from the same place with the newest.
 */
export function useHeldLink(newest: string) {
  const [held, setHeld] = useState({ src: newest, hasFailed: false });
  const interrupted = useRef<{ position: number; wasPlaying: boolean }>(undefined);
  if (held.hasFailed && held.src !== newest) setHeld({ src: newest, hasFailed: false });

  function onErrorCapture({ target }: SyntheticEvent) {
    if (target instanceof HTMLMediaElement) {
      interrupted.current ??= { position: target.currentTime, wasPlaying: !target.paused };
    }
    setHeld(({ src }) => ({ src, hasFailed: true }));
  }

  function onLoadedMetadataCapture({ target }: SyntheticEvent) {
    const before = interrupted.current;
    interrupted.current = undefined;
    if (!before || !(target instanceof HTMLMediaElement)) return;
    setHeld(({ src }) => ({ src, hasFailed: false }));
    target.currentTime = before.position;
    // A browser that wants a fresh press refuses, and the play button is there.
    if (before.wasPlaying) target.play().catch(() => {});
  }

  return { ...held, watchProps: { onErrorCapture, onLoadedMetadataCapture } };
}

import { useEffect } from 'react';

const NOTES_HZ = [660, 880, 660, 880];
const NOTE_SECONDS = 0.22;
const RING_EVERY_MS = 3000;
const BUZZ_MS = [300, 150, 300];

function chime(context: AudioContext) {
  NOTES_HZ.forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_SECONDS;
    const note = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + NOTE_SECONDS);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + NOTE_SECONDS);
  });
}

export function playTestSound() {
  const context = new AudioContext();
  chime(context);
  setTimeout(() => void context.close(), RING_EVERY_MS);
}

export function useRinging(isRinging: boolean) {
  useEffect(() => {
    if (!isRinging) return undefined;
    let context: AudioContext | undefined;
    function ring() {
      // Browsers keep a page silent until it has been touched.
      if ('userActivation' in navigator && !navigator.userActivation.hasBeenActive) return;
      chime((context ??= new AudioContext()));
      if ('vibrate' in navigator) navigator.vibrate(BUZZ_MS);
    }
    const timer = setInterval(ring, RING_EVERY_MS);
    ring();
    return () => {
      clearInterval(timer);
      void context?.close();
    };
  }, [isRinging]);
}

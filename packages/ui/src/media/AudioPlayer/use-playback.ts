import { useEffect, useRef, useState } from 'react';

const NOT_LOADED = { position: 0, duration: Number.NaN, isPlaying: false, isBuffering: false, hasFailed: false };

const EVENTS = ['durationchange', 'timeupdate', 'play', 'playing', 'waiting', 'pause', 'ended', 'error', 'emptied'];

function readPlayback(audio: HTMLAudioElement): typeof NOT_LOADED {
  const isPlaying = !audio.paused && !audio.ended && !audio.error;
  return {
    position: audio.currentTime,
    duration: audio.duration,
    isPlaying,
    isBuffering: isPlaying && audio.readyState < audio.HAVE_FUTURE_DATA,
    hasFailed: audio.error !== null,
  };
}

/** Only our own players: the sound of a call is an audio element too. */
function pauseOtherRecordings(current: HTMLAudioElement) {
  for (const other of document.querySelectorAll<HTMLAudioElement>('audio[data-recording]')) {
    if (other !== current) other.pause();
  }
}

/** Mirrors an audio element, which stays the one owner of the state: media keys and headsets control it too. */
export function usePlayback() {
  const ref = useRef<HTMLAudioElement>(null);
  const [playback, setPlayback] = useState(NOT_LOADED);

  useEffect(() => {
    const audio = ref.current;
    if (!audio) return undefined;
    const listening = new AbortController();
    const update = () => setPlayback(readPlayback(audio));
    for (const event of EVENTS) audio.addEventListener(event, update, { signal: listening.signal });
    // On a server-rendered page the recording may have loaded or failed before React started.
    update();
    return () => listening.abort();
  }, []);

  function toggle() {
    const audio = ref.current;
    if (!audio) return;
    if (playback.isPlaying) return audio.pause();
    if (audio.error) audio.load();
    pauseOtherRecordings(audio);
    // A refusal is either a pause pressed while loading, or a failure that the `error` event reports.
    audio.play().catch(() => {});
  }

  function seek(position: number) {
    if (!ref.current) return;
    ref.current.currentTime = position;
    setPlayback(readPlayback(ref.current));
  }

  return [ref, { ...playback, toggle, seek }] as const;
}

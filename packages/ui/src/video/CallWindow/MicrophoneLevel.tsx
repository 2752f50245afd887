import { useEffect, useState } from 'react';
import { Text } from '../../foundations/Text/Text.tsx';
import * as styles from './CallWindow.css.ts';

const SAMPLE_EVERY_MS = 100;
/** Above the hum of a quiet room, on a scale of 0 to 1. */
const SPEECH = 0.15;

/** Shows that the microphone picks something up, as a bar and in words. */
export function MicrophoneLevel({ stream }: { stream?: MediaStream }) {
  const [level, setLevel] = useState(0);
  const [wasHeard, setHeard] = useState(false);

  useEffect(() => {
    if (!stream?.getAudioTracks().length) return undefined;
    const context = new AudioContext();
    const analyser = context.createAnalyser();
    const samples = new Float32Array(analyser.fftSize);
    context.createMediaStreamSource(stream).connect(analyser);
    const timer = setInterval(() => {
      analyser.getFloatTimeDomainData(samples);
      // The root follows loudness as it is heard.
      const loudness = Math.sqrt(Math.min(1, Math.max(0, ...samples)));
      setLevel(loudness);
      if (loudness > SPEECH) setHeard(true);
    }, SAMPLE_EVERY_MS);
    return () => {
      clearInterval(timer);
      void context.close();
    };
  }, [stream]);

  return (
    <div className={styles.meter}>
      <Text size="small" tone={wasHeard ? 'good' : 'muted'} role="status">
        {wasHeard ? 'Микрофон работает' : 'Скажите что-нибудь: полоска должна двигаться'}
      </Text>
      <div className={styles.meterTrack}>
        <div className={styles.meterFill} style={{ scale: `${level} 1` }} />
      </div>
    </div>
  );
}

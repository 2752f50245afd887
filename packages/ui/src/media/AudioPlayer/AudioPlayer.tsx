import { formatDuration } from '@medcabinet/domain';
import { Pause, Play, RotateCw } from 'lucide-react';
import { useId } from 'react';
import { IconButton } from '../../actions/IconButton/IconButton.tsx';
import * as frame from '../media-row.css.ts';
import { Problem } from '../Problem/Problem.tsx';
import { Slider } from '../Slider/Slider.tsx';
import * as styles from './AudioPlayer.css.ts';
import { usePlayback } from './use-playback.ts';

const SPOKEN_SECONDS = { style: 'unit', unit: 'second', unitDisplay: 'long' } as const;
const LONG_RECORDING_SECONDS = 120;

export interface AudioPlayerProps {
  src: string;
  /** What was recorded: «Кашель, 9 марта». */
  label: string;
  /** Called when a person retries after a failure: the moment to renew a link that has expired. */
  onRetry?: () => void;
}

function clock(seconds: number): string {
  return formatDuration(seconds).padStart(8, '00:00:00');
}

/** Plays one recording, with a timeline that works by pointer and keyboard. */
export function AudioPlayer({ src, label, onRetry }: AudioPlayerProps) {
  const labelId = useId();
  const [audioRef, { position, duration, isPlaying, isBuffering, hasFailed, toggle, seek }] = usePlayback();
  // A recording made in a browser has no length until it has been played through.
  const hasLength = Number.isFinite(duration) && duration > 0;
  const step = hasLength && duration > LONG_RECORDING_SECONDS ? 5 : 1;
  const end = hasLength ? Math.ceil(duration / step) * step : 1;
  const playOrPause = isPlaying ? { icon: Pause, label: 'Пауза' } : { icon: Play, label: 'Слушать' };

  function press() {
    if (hasFailed) onRetry?.();
    toggle();
  }

  return (
    <div className={frame.row} role="group" aria-labelledby={labelId} data-status={hasFailed ? 'failed' : undefined}>
      {/* oxlint-disable-next-line jsx-a11y/media-has-caption -- a patient's own recording has no captions to offer */}
      <audio ref={audioRef} src={src} preload="metadata" data-recording />
      <IconButton
        variant={hasFailed ? 'secondary' : 'primary'}
        {...(hasFailed ? { icon: RotateCw, label: 'Повторить' } : playOrPause)}
        onPress={press}
      />
      <div className={frame.body}>
        <div className={styles.caption}>
          <span id={labelId} className={styles.label}>
            {label}
          </span>
          {!hasFailed && (
            <span className={styles.time} data-awaits-length={hasLength ? undefined : ''}>
              {isBuffering ? 'Загружаем…' : clock(position)}
              {hasLength && ` / ${clock(duration)}`}
            </span>
          )}
        </div>
        {hasFailed ? (
          <div role="alert">
            <Problem>Запись не открылась: нет связи или браузер не знает её формат.</Problem>
          </div>
        ) : (
          <div className={styles.timeline}>
            <Slider
              label="Перемотка"
              value={hasLength ? (position < duration ? Math.floor(position) : end) : 0}
              maxValue={end}
              step={step}
              formatOptions={SPOKEN_SECONDS}
              isDisabled={!hasLength}
              onChange={seek}
            />
          </div>
        )}
      </div>
    </div>
  );
}

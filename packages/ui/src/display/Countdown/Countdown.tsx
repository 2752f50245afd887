import { formatDuration, NBSP, type Instant } from '@medcabinet/domain';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { Text } from '../../foundations/Text/Text.tsx';
import { useSecondsLeft } from './seconds-left.ts';

export interface CountdownProps {
  deadline: Instant;
  /** The words before the time: «Новый код можно запросить через». */
  label?: string;
  onEnd?: () => void;
  /** Replaces the timer when the time is up, and is announced once. */
  children?: ReactNode;
}

export function Countdown({ deadline, label, onEnd, children }: CountdownProps) {
  const secondsLeft = useSecondsLeft(deadline);
  const hasEnded = secondsLeft === 0;
  const end = useEffectEvent(() => onEnd?.());
  useEffect(() => {
    if (hasEnded) end();
  }, [hasEnded, deadline]);

  return (
    <span>
      {secondsLeft !== undefined && !(hasEnded && children) && (
        <span role="timer">
          {label && label + NBSP}
          <Text as="span" weight="strong" numeric>
            {formatDuration(secondsLeft)}
          </Text>
        </span>
      )}
      <span aria-live="polite">{hasEnded && children}</span>
    </span>
  );
}

import { formatDuration, type Instant } from '@medcabinet/domain';
import { useSyncExternalStore } from 'react';
import { Text } from '../../foundations/Text/Text.tsx';
import { subscribeToClock } from '../../display/Countdown/seconds-left.ts';

export function CallTimer({ since }: { since: Instant }) {
  const read = () => Math.floor((Date.now() - since) / 1000);
  const seconds = useSyncExternalStore(subscribeToClock, read, () => 0);
  return (
    <span role="timer">
      <Text as="span" weight="strong" numeric>
        {formatDuration(seconds)}
      </Text>
    </span>
  );
}

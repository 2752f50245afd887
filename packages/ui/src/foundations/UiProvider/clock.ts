import type { Instant } from '@medcabinet/domain';
import { useEffect, useState } from 'react';

const TICK_MS = 30_000;

/** The time to half a minute, so that «сегодня» moves on at midnight and after the phone has slept. */
export function useNow(): Instant {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const tick = () => setNow(Date.now());
    const timer = setInterval(tick, TICK_MS);
    document.addEventListener('visibilitychange', tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', tick);
    };
  }, []);
  return now;
}

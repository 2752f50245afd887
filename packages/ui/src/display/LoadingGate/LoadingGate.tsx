import { useEffect, useState, type ReactNode } from 'react';
import { Loader } from '../Loader/Loader.tsx';

const GRACE_MS = 200;
const LEAST_SHOWN_MS = 500;

export interface LoadingGateProps {
  isLoading: boolean;
  /** A Loader by default. */
  fallback?: ReactNode;
  children: ReactNode;
}

/** Loading that never flashes: a quick answer shows no loader at all, and a loader once shown stays for half a second. */
export function LoadingGate({ isLoading, fallback = <Loader />, children }: LoadingGateProps) {
  const [phase, setPhase] = useState<'hidden' | 'held' | 'free'>('hidden');
  if (phase === 'free' && !isLoading) setPhase('hidden');
  const isInGrace = phase === 'hidden' && isLoading;

  useEffect(() => {
    if (!isInGrace && phase !== 'held') return undefined;
    const timer = isInGrace
      ? setTimeout(() => setPhase('held'), GRACE_MS)
      : setTimeout(() => setPhase('free'), LEAST_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [isInGrace, phase]);

  if (phase !== 'hidden') return fallback;
  return isLoading ? null : children;
}

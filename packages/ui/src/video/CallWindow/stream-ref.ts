import { useCallback } from 'react';

/** React has no attribute for a live stream. */
export function useStreamRef(stream: MediaStream | undefined) {
  return useCallback(
    (element: HTMLMediaElement | null) => {
      if (element) element.srcObject = stream ?? null;
    },
    [stream],
  );
}

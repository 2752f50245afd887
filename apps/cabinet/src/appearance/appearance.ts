import type { Client } from '@medcabinet/api';
import { useSyncExternalStore } from 'react';

export function useAppearance({ session: { preferences } }: Client) {
  const { theme, textSize } = useSyncExternalStore(preferences.subscribe, preferences.get, preferences.get);
  return {
    theme: theme === 'light' || theme === 'dark' ? theme : 'system',
    textSize: textSize === 'large' ? textSize : 'normal',
  } as const;
}

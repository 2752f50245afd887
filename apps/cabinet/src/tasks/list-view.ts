import type { ViewToggleProps } from '@medcabinet/ui';
import { useSyncExternalStore } from 'react';
import { useClient } from '../app/client-context.ts';

/** List or tiles. It suits a screen and not a link, so the device keeps it instead of the address. */
export function useListView(): ViewToggleProps {
  const { preferences } = useClient().session;
  const { taskView } = useSyncExternalStore(preferences.subscribe, preferences.get);
  return { value: taskView === 'tiles' ? 'tiles' : 'list', onChange: (view) => preferences.set('taskView', view) };
}

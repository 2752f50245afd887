import { loadReminderSettings } from '@medcabinet/api';
import { useTimeZone } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';

export const REMINDERS_KEY = ['reminders'];

/** Asking also tells the server the device's zone, so that its quiet hours are the patient's own night. */
export function useReminderSettings() {
  const client = useClient();
  const deviceZone = useTimeZone();
  return useQuery({ queryKey: REMINDERS_KEY, queryFn: () => loadReminderSettings(client, deviceZone) });
}

import { hasTaskTime, setTaskTime, type Client } from '@medcabinet/api';
import type { Task } from '@medcabinet/domain';
import type { Appointment, TimeChoiceServices } from '@medcabinet/flows';
import type { QueryClient } from '@tanstack/react-query';
import { reloadAfterChange } from '../booking/after-change.ts';

export function appointmentOf({ id, serviceName, startsAt }: Task): Appointment {
  return { taskId: id, service: { name: serviceName }, startsAt };
}

export function timeServices(client: Client, queries: QueryClient): TimeChoiceServices {
  const reload = () => reloadAfterChange(queries);
  return {
    setTime: (taskId, slot) => setTaskTime(client, taskId, slot).finally(reload),
    hasTime: (taskId, slot) => hasTaskTime(client, taskId, slot).finally(reload),
  };
}

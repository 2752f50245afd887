import { formatShortName, nextAppointment } from '@medcabinet/domain';
import { NextAppointment, useNow } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { appointmentsQuery } from './queries.ts';
import { pathOfTask } from './task-path.ts';

/** It only repeats a row of the list, so it has no skeleton or error of its own. */
export function UpcomingAppointment() {
  const now = useNow();
  const task = nextAppointment(useQuery(appointmentsQuery(useClient())).data ?? [], now);
  if (!task) return null;
  const { specialist, serviceName, relative } = task;
  return (
    <NextAppointment
      startsAt={task.startsAt}
      now={now}
      doctor={specialist ? { name: formatShortName(specialist), detail: serviceName } : { name: serviceName }}
      patient={relative && formatShortName(relative)}
      href={pathOfTask(task)}
    />
  );
}

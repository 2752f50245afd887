import { NBSP, SLOT_MINUTES, type Slot } from '@medcabinet/domain';
import { Banner, Link } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { paths } from '../app/paths.ts';
import { appointmentsQuery } from '../tasks/queries.ts';

interface ClashNoticeProps {
  slot: Slot;
  /** The task whose time is being chosen, which cannot clash with itself. */
  taskId?: number;
}

/** Only a warning: two members of a family may well talk to two doctors at once. */
export function ClashNotice({ slot, taskId }: ClashNoticeProps) {
  const clash = useQuery(appointmentsQuery(useClient())).data?.find(
    ({ id, startsAt = Infinity }) => id !== taskId && Math.abs(startsAt - slot.startsAt) < SLOT_MINUTES * 60_000,
  );
  if (!clash) return null;
  return (
    <Banner tone="warning" title="На это время у вас уже есть запись">
      <Link href={paths.task(clash.id)}>
        {clash.serviceName}, №{NBSP}
        {clash.id}
      </Link>
      . Если обе консультации для одного человека, выберите другое время.
    </Banner>
  );
}

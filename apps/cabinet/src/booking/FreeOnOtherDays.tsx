import type { TimesWanted } from '@medcabinet/api';
import { formatDayMonth, formatShortName, type BookingDay, type Slot } from '@medcabinet/domain';
import { Button, Heading, Stack } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { firstFreeDaysQuery } from './queries.ts';
import { SpecialistLine } from './SpecialistLine.tsx';

interface FreeOnOtherDaysProps {
  wanted: TimesWanted;
  day: BookingDay;
  slotsOfDay: Slot[];
  onChoose: (day: BookingDay) => void;
}

/** Spares paging through the days in search of one's own doctor. The times above do without it, so it fails quietly. */
export function FreeOnOtherDays({ wanted, day: shown, slotsOfDay, onChoose }: FreeOnOtherDaysProps) {
  const { data = [] } = useQuery(firstFreeDaysQuery(useClient(), wanted));
  const freeNow = new Set(slotsOfDay.filter(({ isEnabled }) => isEnabled).map(({ specialist }) => specialist?.id));
  const others = data.filter(({ specialist, day }) => !freeNow.has(specialist.id) && day.date !== shown.date);
  if (others.length === 0) return null;
  return (
    <Stack gap={3}>
      <Heading level={2} size="card">
        Принимают в другие дни
      </Heading>
      {others.map(({ specialist, day }) => (
        <SpecialistLine
          key={specialist.id}
          specialist={specialist}
          action={
            <Button
              variant="secondary"
              size="compact"
              aria-label={`${formatDayMonth(day.date)}: ${formatShortName(specialist)}`}
              onPress={() => onChoose(day)}
            >
              {formatDayMonth(day.date)}
            </Button>
          }
        />
      ))}
    </Stack>
  );
}

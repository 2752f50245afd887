import { formatRelativeDay, includesDate, periodDates, type ChartPeriod, type Tracker } from '@medcabinet/domain';
import { Button, Inline, Text } from '@medcabinet/ui';
import { useDiary } from '../diary/diary-context.ts';
import { ImportInvitation } from '../imports/ImportInvitation.tsx';
import { useLatestDay } from './queries.ts';

interface EmptyPeriodHintProps {
  tracker: Tracker;
  period: ChartPeriod;
  onPeriodChange: (period: ChartPeriod) => void;
}

export function EmptyPeriodHint({ tracker, period, onPeriodChange }: EmptyPeriodHintProps) {
  const { today, canWrite } = useDiary();
  const latest = useLatestDay(tracker);
  if (!latest || latest > today || includesDate(periodDates(period), latest)) {
    return (
      <>
        {canWrite && <Text tone="muted">Нажмите «Добавить запись», и она появится здесь и на графике.</Text>}
        <ImportInvitation />
      </>
    );
  }
  return (
    <Inline>
      <Button variant="secondary" size="compact" onPress={() => onPeriodChange({ ...period, end: latest })}>
        К последней записи: {formatRelativeDay(latest, today)}
      </Button>
    </Inline>
  );
}

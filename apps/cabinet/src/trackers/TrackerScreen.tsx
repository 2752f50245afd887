import { formatDateRange, periodDates, targetInForce, type Reading, type Tracker } from '@medcabinet/domain';
import {
  Button,
  Card,
  EmergencyNotice,
  Heading,
  IconAdd,
  ReadingList,
  Skeleton,
  SkeletonGroup,
  Split,
  WidgetBoundary,
} from '@medcabinet/ui';
import { useState } from 'react';
import { useDiary } from '../diary/diary-context.ts';
import { DiaryPage } from '../diary/DiaryPage.tsx';
import { useListedReadings, type ListedReading } from '../readings/deleted-readings.ts';
import { FailedWrites } from '../readings/FailedWrites.tsx';
import type { ReadingRequest } from '../readings/reading-request.ts';
import { useReadingActions } from '../readings/reading-writes.ts';
import { ReadingDialog } from '../readings/ReadingDialog.tsx';
import { Loaded } from '../shell/Loaded.tsx';
import { CurrentBmi } from './CurrentBmi.tsx';
import { DayCard } from './DayCard.tsx';
import { EmptyPeriodHint } from './EmptyPeriodHint.tsx';
import { usePeriod } from './period-in-url.ts';
import { useNextAtHand, useOwnTarget, useReadings } from './queries.ts';
import { readingRow } from './reading-row.ts';
import { useRevealSaved } from './reveal-saved.ts';
import { TrackerChart } from './TrackerChart.tsx';
import { TrackerInfo } from './TrackerInfo.tsx';
import { WeightCard } from './WeightCard.tsx';

const listSkeleton = (
  <SkeletonGroup>
    {[1, 2, 3].map((row) => (
      <Skeleton key={row} width="long" />
    ))}
  </SkeletonGroup>
);

/** The page of every metric. What it shows follows from the tracker's row in the table of definitions. */
export function TrackerScreen({ tracker }: { tracker: Tracker }) {
  const diary = useDiary();
  const { patient, today, canWrite } = diary;
  const [period, setPeriod] = usePeriod(tracker);
  const dates = periodDates(period);
  const { query, readings, isLoading } = useReadings(tracker, dates);
  useNextAtHand(tracker, period, readings);
  const newestFirst = useListedReadings(tracker, readings, dates);
  const ownTarget = useOwnTarget(tracker).data;
  const { remove, restore } = useReadingActions();
  const [request, setRequest] = useState<ReadingRequest>();
  const reveal = useRevealSaved(period, setPeriod, request !== undefined);

  const day = period.length === 'day' ? period.end : today;
  const add = () => setRequest({ tracker, date: day === today ? undefined : day });
  const editing = canWrite && {
    onCorrect: (original: Reading) => setRequest({ tracker, original }),
    onDelete: (original: Reading) => remove(tracker, original),
    onRestore: ({ deletion }: ListedReading) => deletion && restore(deletion),
  };
  const isWeight = tracker.reference === 'bmi';
  const hasFailed = query.isError && !query.data;

  const chart = hasFailed ? (
    <Card>
      <Loaded query={query} skeleton={null} failureTitle="Не удалось загрузить записи">
        {() => null}
      </Loaded>
      <EmergencyNotice />
    </Card>
  ) : (
    <WidgetBoundary name="график" resetKey={readings}>
      {' '}
      <TrackerChart
        tracker={tracker}
        readings={readings}
        target={ownTarget === undefined ? undefined : targetInForce(tracker, ownTarget, patient)}
        period={period}
        onPeriodChange={setPeriod}
        isLoading={isLoading}
      />
    </WidgetBoundary>
  );
  const aside = isWeight ? (
    <WeightCard onAddWeighing={add} />
  ) : (
    tracker.day !== 'readings' && <DayCard tracker={tracker} date={day} />
  );
  const rows = (
    <ReadingList
      key={dates.start + dates.end}
      label="Записи"
      items={newestFirst}
      rowOf={(reading) => readingRow(tracker, reading, diary)}
      {...editing}
    />
  );
  const list = (!hasFailed || readings.length > 0) && (
    <Card gap={3}>
      <Heading level={2} size="card">
        {hasFailed ? 'Неотправленные записи' : 'Записи'} за {formatDateRange(dates, today)}
      </Heading>
      {hasFailed ? (
        rows
      ) : isLoading ? (
        listSkeleton
      ) : (
        <Loaded query={query} skeleton={listSkeleton}>
          {() => (
            <>
              {rows}
              {readings.length === 0 && (
                <EmptyPeriodHint tracker={tracker} period={period} onPeriodChange={setPeriod} />
              )}
            </>
          )}
        </Loaded>
      )}
    </Card>
  );

  return (
    <DiaryPage
      title={tracker.title}
      tools={<TrackerInfo tracker={tracker} latest={readings.at(-1)} />}
      action={
        canWrite && (
          <Button icon={IconAdd} onPress={add}>
            Добавить запись
          </Button>
        )
      }
    >
      <FailedWrites tracker={tracker} />
      {aside ? <Split aside={aside}>{chart}</Split> : chart}
      {isWeight ? <Split aside={<CurrentBmi />}>{list}</Split> : list}
      <ReadingDialog request={request} onClose={() => setRequest(undefined)} onSaved={reveal} />
    </DiaryPage>
  );
}

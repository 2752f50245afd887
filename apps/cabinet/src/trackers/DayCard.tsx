import {
  dayWarning,
  formatFieldValue,
  formatRelativeDay,
  isChild,
  sumUpDay,
  targetInForce,
  type PlainDate,
  type Tracker,
} from '@medcabinet/domain';
import { Banner, Card, Heading, Skeleton, SkeletonGroup, TargetProgress, Text } from '@medcabinet/ui';
import { useDiary } from '../diary/diary-context.ts';
import { Loaded } from '../shell/Loaded.tsx';
import { useOwnTarget, useReadings } from './queries.ts';
import { QuickAdd } from './QuickAdd.tsx';
import { TargetEditor } from './TargetEditor.tsx';

const skeleton = (
  <SkeletonGroup>
    <Skeleton shape="heading" width="medium" />
    <Skeleton width="long" />
    <Skeleton shape="chip" />
  </SkeletonGroup>
);

/** `Взрослому достаточно 8 000 шагов или 40 мин в день` */
function eitherGuide({ fields, target }: Tracker): string | undefined {
  const guides = fields.flatMap((field, index) => {
    const guide = index === 0 ? target?.guide : field.dayGuide;
    return guide === undefined ? [] : formatFieldValue(field, guide);
  });
  return guides.length > 1 ? `Взрослому достаточно ${guides.join(' или ')} в день` : undefined;
}

/** One day's total against its target. */
export function DayCard({ tracker, date }: { tracker: Tracker; date: PlainDate }) {
  const { patient, today, canWrite } = useDiary();
  const { query, readings, isLoading } = useReadings(tracker, { start: date, end: date });
  const own = useOwnTarget(tracker);
  const total = sumUpDay(tracker, readings);
  const warning = dayWarning(tracker, readings);

  const note = (!isChild(patient) && eitherGuide(tracker)) || tracker.hint;

  const progress = tracker.fields.map((field, index) => {
    const value = total[field.name];
    const format = (amount: number) => formatFieldValue(field, amount);
    const guide = isChild(patient) ? undefined : field.dayGuide;
    // Until the person's own target is known, the guide would be a wrong one.
    const target = index > 0 ? guide : own.data === undefined ? undefined : targetInForce(tracker, own.data, patient);
    if (index > 0 && value === undefined) return null;
    return target === undefined ? (
      <Text key={field.name} size="lead" weight="bold">
        {value === undefined ? 'Записей нет' : format(value)}
      </Text>
    ) : (
      <TargetProgress key={field.name} label={field.label} kind={tracker.target?.kind} {...{ value, target, format }} />
    );
  });

  return (
    <Card>
      <Heading level={2} size="card">
        За {formatRelativeDay(date, today)}
      </Heading>
      {query.data && !isLoading ? (
        progress
      ) : query.isError ? (
        <Text tone="muted">Итог дня не загрузился</Text>
      ) : (
        skeleton
      )}
      {/* With no total the target is of no use, and a second failure would push the quick entry off the screen. */}
      {query.data && (
        <Loaded query={own} skeleton={null} failureTitle="Не удалось загрузить цель">
          {() => null}
        </Loaded>
      )}
      {canWrite && date === today && <QuickAdd tracker={tracker} readings={readings} />}
      {warning && <Banner tone="warning">{warning}</Banner>}
      {note && (
        <Text size="small" tone="muted">
          {note}
        </Text>
      )}
      {own.data !== undefined && <TargetEditor tracker={tracker} own={own.data} variant="secondary" />}
    </Card>
  );
}

import { assessLatest, isChild, trackers, type HealthModule, type Summary, type Tracker } from '@medcabinet/domain';
import { Card, Skeleton, SkeletonGroup, Split, WidgetBoundary } from '@medcabinet/ui';
import type { ReactNode } from 'react';
import { useDiary } from '../diary/diary-context.ts';
import { FirstSteps } from './FirstSteps.tsx';
import { IndexCard } from './IndexCard.tsx';
import { PressureChart } from './PressureChart.tsx';

interface OverviewProps {
  summary: Summary;
  isShown: (module: HealthModule) => boolean;
  onAdd: (tracker: Tracker) => void;
}

const PRESSURES = [trackers['accurate-pressure'], trackers.pressure];

/** The index beside the pressure chart, or whichever of them this person has. */
export function Overview({ summary, isShown, onAdd }: OverviewProps) {
  const { patient, canWrite } = useDiary();
  const { latest, doses } = summary;
  const hasIndex = isShown('INDEX') && !isChild(patient);
  const hasBegun = Object.keys(latest).length > 0 || Boolean(doses?.planned);
  const charted = PRESSURES.find(({ module }) => isShown(module) && latest[module]);
  const invites = canWrite && (!hasBegun || (hasIndex && isShown('ACCURATE_PRESSURE')));

  const index = hasIndex && (
    <WidgetBoundary name="индекс здоровья" resetKey={summary}>
      <IndexCard summary={summary} isShown={isShown} />
    </WidgetBoundary>
  );
  const main: ReactNode = charted ? (
    <WidgetBoundary name="график давления" resetKey={summary}>
      <PressureChart
        tracker={charted}
        lastAt={latest[charted.module]?.at}
        isLastUrgent={assessLatest(latest, charted.module, patient)?.severity === 'urgent'}
      />
    </WidgetBoundary>
  ) : (
    invites && (
      <FirstSteps isShown={isShown} hasBegun={hasBegun} isMeasured={(module) => module in latest} onAdd={onAdd} />
    )
  );
  if (!index || !main) return index || main;
  return (
    <Split aside={index} side={hasBegun ? 'start' : 'end'}>
      {main}
    </Split>
  );
}

function CardSkeleton() {
  return (
    <Card>
      <Skeleton width="medium" />
      <Skeleton shape="heading" width="short" />
      {Array.from({ length: 8 }, (_, line) => (
        <Skeleton key={line} />
      ))}
    </Card>
  );
}

export function OverviewSkeleton() {
  return (
    <SkeletonGroup>
      <Split aside={<CardSkeleton />}>
        <CardSkeleton />
      </Split>
    </SkeletonGroup>
  );
}

import { TRACKERS, type HealthModule } from '@medcabinet/domain';
import { Button, Heading, IconAdd, IconSettings, Inline, Stack, Text, WidgetBoundary } from '@medcabinet/ui';
import { memo, useId, useState } from 'react';
import { useDiary } from '../diary/diary-context.ts';
import { DiaryPage } from '../diary/DiaryPage.tsx';
import type { ReadingRequest } from '../readings/reading-request.ts';
import { ReadingDialog } from '../readings/ReadingDialog.tsx';
import { useBackClosesDialog } from '../shell/back-closes-dialog.ts';
import { DiaryLinks } from './DiaryLinks.tsx';
import { ModulesDialog } from './ModulesDialog.tsx';
import { Overview, OverviewSkeleton } from './Overview.tsx';
import { SummaryFailure } from './SummaryFailure.tsx';
import { Tiles } from './Tiles.tsx';
import { UrgentReadings } from './UrgentReadings.tsx';
import { useSummary } from './use-summary.ts';

export function DashboardScreen() {
  return useDiary().isOn('DASHBOARD') ? (
    <Dashboard />
  ) : (
    <DiaryPage title="Здоровье" isHome width="narrow">
      <DiaryLinks listsEverything />
    </DiaryPage>
  );
}

function Dashboard() {
  const { isOn, canWrite } = useDiary();
  const [request, setRequest] = useState<ReadingRequest>();
  const [hiddenSoFar, setHiddenSoFar] = useState<readonly HealthModule[]>();
  const stopChoosing = () => setHiddenSoFar(undefined);
  useBackClosesDialog('modules', hiddenSoFar !== undefined, stopChoosing);

  const add = canWrite && TRACKERS.some(({ module }) => isOn(module)) && (
    <Button icon={IconAdd} onPress={() => setRequest({})}>
      Добавить измерение
    </Button>
  );

  return (
    <DiaryPage title="Здоровье" isHome action={add}>
      <Sections onAdd={setRequest} onChoose={setHiddenSoFar} />
      <ReadingDialog request={request} onClose={() => setRequest(undefined)} />
      {hiddenSoFar && <ModulesDialog hidden={hiddenSoFar} onClose={stopChoosing} />}
    </DiaryPage>
  );
}

interface SectionsProps {
  onAdd: (request: ReadingRequest) => void;
  onChoose: (hidden: readonly HealthModule[]) => void;
}

/** Not rendered again when a dialog opens or closes over it. */
const Sections = memo(function Sections({ onAdd, onChoose }: SectionsProps) {
  const { isOn, canWrite } = useDiary();
  const state = useSummary();
  const headingId = useId();

  const { summary, hasFailed } = state;
  const hidden = summary?.hidden ?? [];
  const isShown = (module: HealthModule) => isOn(module) && !hidden.includes(module);
  const isLost = hasFailed && !summary;

  return (
    <>
      {summary && <UrgentReadings summary={summary} />}
      <SummaryFailure state={state} />
      {summary ? (
        <Overview summary={summary} isShown={isShown} onAdd={(tracker) => onAdd({ tracker })} />
      ) : (
        !isLost && <OverviewSkeleton />
      )}
      {!isLost && (
        <Stack as="section" aria-labelledby={headingId}>
          <Inline justify="between">
            <Heading level={2} id={headingId}>
              Показатели
            </Heading>
            {canWrite && summary && (
              <Button variant="quiet" size="compact" icon={IconSettings} onPress={() => onChoose(hidden)}>
                Настроить
              </Button>
            )}
          </Inline>
          <WidgetBoundary name="показатели" resetKey={summary}>
            <Tiles summary={summary} isShown={isShown} />
          </WidgetBoundary>
        </Stack>
      )}
      <DiaryLinks hidden={hidden} listsEverything={isLost} />
      <Text size="small" tone="muted">
        Скоро: вариабельность пульса, режим спорта, дневник питания и сахар крови.
      </Text>
    </>
  );
});

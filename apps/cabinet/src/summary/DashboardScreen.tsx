import { TRACKERS, type HealthModule } from '@medcabinet/domain';
import { Button, Heading, IconAdd, IconSettings, Inline, Stack, Text, WidgetBoundary } from '@medcabinet/ui';
import { useId, useState } from 'react';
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
  const state = useSummary();
  const headingId = useId();
  const [request, setRequest] = useState<ReadingRequest>();
  const [isChoosing, setIsChoosing] = useState(false);
  useBackClosesDialog('modules', isChoosing, () => setIsChoosing(false));

  const { summary, hasFailed } = state;
  const hidden = summary?.hidden ?? [];
  const isShown = (module: HealthModule) => isOn(module) && !hidden.includes(module);
  const isLost = hasFailed && !summary;
  const add = canWrite && TRACKERS.some(({ module }) => isOn(module)) && (
    <Button icon={IconAdd} onPress={() => setRequest({})}>
      Добавить измерение
    </Button>
  );

  return (
    <DiaryPage title="Здоровье" isHome action={add}>
      {summary && <UrgentReadings summary={summary} />}
      <SummaryFailure state={state} />
      {summary ? (
        <Overview summary={summary} isShown={isShown} onAdd={(tracker) => setRequest({ tracker })} />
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
              <Button variant="quiet" size="compact" icon={IconSettings} onPress={() => setIsChoosing(true)}>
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
      <ReadingDialog request={request} onClose={() => setRequest(undefined)} />
      {isChoosing && <ModulesDialog hidden={hidden} onClose={() => setIsChoosing(false)} />}
    </DiaryPage>
  );
}

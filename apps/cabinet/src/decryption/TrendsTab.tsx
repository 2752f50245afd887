import type { LabTrend } from '@medcabinet/domain';
import {
  Banner,
  ButtonLink,
  EmptyState,
  LabTrendChart,
  Select,
  Skeleton,
  SkeletonGroup,
  Stack,
  Text,
  WidgetBoundary,
} from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { useClient } from '../app/client-context.ts';
import { useDiary } from '../diary/diary-context.ts';
import { Loaded } from '../shell/Loaded.tsx';
import { Disclaimer } from './Disclaimer.tsx';
import { reportPath, trendName, trendPath } from './paths.ts';
import { trendsQuery } from './queries.ts';

function Trends({ trends }: { trends: LabTrend[] }) {
  const [address] = useSearchParams();
  const navigate = useNavigate();
  const { canWrite } = useDiary();
  // A link from far down a report leads here without changing the page, which would stay scrolled.
  const [isLinkedTo] = useState(address.has('measure'));
  useEffect(() => {
    if (isLinkedTo) scrollTo(0, 0);
  }, [isLinkedTo]);
  const trend =
    trends.find((each) => trendName(each) === address.get('measure')) ??
    trends.find(({ points }) => points.length > 1) ??
    trends[0];
  if (!trend) {
    return (
      <EmptyState
        drawing="chart"
        title="Сравнивать пока нечего"
        action={canWrite && <ButtonLink href={reportPath()}>Расшифровать анализ</ButtonLink>}
      >
        Здесь будет видно, как каждый показатель меняется от анализа к анализу.
      </EmptyState>
    );
  }
  const undated = trend.points.findLast(({ isDated }) => !isDated);
  const options = trends.map((each) => ({
    value: trendName(each),
    label: each.type === 'urine' ? `${each.title} (моча)` : each.title,
  }));
  return (
    <Stack gap={4}>
      <Select
        label="Показатель"
        autoFocus={isLinkedTo}
        options={options}
        value={trendName(trend)}
        onChange={(measure) => void navigate(trendPath(measure), { replace: true })}
      />
      {undated && (
        <Banner
          tone="warning"
          title="Не у всех анализов есть дата"
          action={
            <ButtonLink href={reportPath(undated.reportId)} variant="secondary" size="compact">
              Открыть анализ без даты
            </ButtonLink>
          }
        >
          Такой результат показан по дате загрузки, поэтому старый анализ может выглядеть как последний.
        </Banner>
      )}
      <WidgetBoundary name="график" resetKey={trend}>
        <LabTrendChart trend={trend} reportHref={reportPath} />
      </WidgetBoundary>
      {trend.points.length === 1 && (
        <Text tone="muted">Пока есть один результат. Линия появится со следующим анализом.</Text>
      )}
      <Disclaimer />
    </Stack>
  );
}

export function TrendsTab() {
  const trends = useQuery(trendsQuery(useClient(), useDiary().person.id));
  const skeleton = (
    <SkeletonGroup>
      <Stack gap={4}>
        <Skeleton shape="control" width="medium" />
        <Skeleton shape="block" />
      </Stack>
    </SkeletonGroup>
  );
  return (
    <Loaded query={trends} skeleton={skeleton} failureTitle="Не удалось загрузить динамику">
      {(loaded) => <Trends trends={loaded} />}
    </Loaded>
  );
}

import { assessRestingPulse, formatDateTime, formatNumber, NBSP, type EcgSummary } from '@medcabinet/domain';
import { EmptyState, Inline, Split, Stack, StatusChip, Text, type DataColumn } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { useDiary } from '../diary/diary-context.ts';
import { DiaryPage } from '../diary/DiaryPage.tsx';
import { GrowingTable } from '../shell/GrowingTable.tsx';
import { Loaded } from '../shell/Loaded.tsx';
import { DeletedRecordings } from './DeletedRecordings.tsx';
import { ecgPath } from './ecg-path.ts';
import { EcgUpload } from './EcgUpload.tsx';
import { ecgListQuery, takesEcgFilesQuery } from './queries.ts';
import { findingsAuthor, formatEcgLength, formatFindings, sourceNames } from './wording.ts';

function Pulse({ pulse }: EcgSummary) {
  const { patient } = useDiary();
  if (!pulse?.medium) return <Text tone="muted">Пульс не определён</Text>;
  const assessment = assessRestingPulse(pulse.medium, patient);
  return (
    <Inline>
      <Text tone="muted">
        <Text as="span" size="lead" weight="bold" tone="default" numeric>
          {formatNumber(pulse.medium, 0)}
        </Text>
        {NBSP}уд/мин в среднем
      </Text>
      {assessment && assessment.severity !== 'normal' && (
        <StatusChip tone={assessment.severity === 'urgent' ? 'danger' : 'warning'}>{assessment.label}</StatusChip>
      )}
    </Inline>
  );
}

function Origin({ source, seconds, findings }: EcgSummary) {
  return (
    <div>
      {findings && (
        <Text size="small" maxLines={2}>
          {findingsAuthor(source)}: {formatFindings(findings)}
        </Text>
      )}
      <Text size="small" tone="muted">
        {[source && sourceNames[source], seconds && formatEcgLength(seconds)].filter(Boolean).join(' · ')}
      </Text>
    </div>
  );
}

function Recordings({ recordings }: { recordings?: EcgSummary[] }) {
  const { timeZone } = useDiary();
  const columns: DataColumn<EcgSummary>[] = [
    { header: 'Дата и время', place: 'title', cell: ({ recordedAt }) => formatDateTime(recordedAt, timeZone) },
    { header: 'Пульс', place: 'paragraph', cell: (row) => <Pulse {...row} /> },
    { header: 'Запись', place: 'paragraph', cell: (row) => <Origin {...row} /> },
  ];
  return (
    <Stack gap={4}>
      <GrowingTable
        label="Записи ЭКГ"
        columns={columns}
        rows={recordings}
        rowKey={({ id }) => id}
        rowHref={({ id }) => ecgPath(id)}
      />
    </Stack>
  );
}

export function EcgListScreen() {
  const diary = useDiary();
  const list = useQuery(ecgListQuery(diary));
  const canUpload = useQuery(takesEcgFilesQuery(useClient())).data && diary.canWrite;

  const recordings = (
    <Loaded query={list} skeleton={<Recordings />} failureTitle="Не удалось загрузить записи ЭКГ">
      {(all) =>
        all.length > 0 ? (
          <Recordings recordings={all} />
        ) : (
          <EmptyState drawing="chart" title="Записей ЭКГ пока нет">
            {canUpload
              ? 'Загрузите файл из часов или кардиографа: мы покажем ленту и посчитаем пульс.'
              : 'Здесь появятся кардиограммы, записанные браслетом или часами.'}
          </EmptyState>
        )
      }
    </Loaded>
  );

  return (
    <DiaryPage title="ЭКГ">
      <DeletedRecordings />
      {canUpload ? (
        <Split side="start" aside={<EcgUpload />}>
          {recordings}
        </Split>
      ) : (
        recordings
      )}
    </DiaryPage>
  );
}

import { formatDateTime, type ImportStatus, type ImportSummary } from '@medcabinet/domain';
import { Heading, Stack, StatusChip, Text, type DataColumn, type Tone } from '@medcabinet/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import { useId } from 'react';
import { useDiary } from '../diary/diary-context.ts';
import { GrowingTable } from '../shell/GrowingTable.tsx';
import { Loaded } from '../shell/Loaded.tsx';
import { importPath } from './import-paths.ts';
import { formatFileName, formatReadings } from './wording.ts';

const STATUSES: Record<ImportStatus, [label: string, tone: Tone]> = {
  reading: ['Читаем', 'progress'],
  asking: ['Ждёт ответа', 'warning'],
  ready: ['Ждёт проверки', 'warning'],
  storing: ['Добавляем', 'progress'],
  stored: ['Готово', 'good'],
  undoing: ['Отменяем', 'progress'],
  undone: ['Отменён', 'neutral'],
  failed: ['Не удался', 'danger'],
};

function Imports({ rows }: { rows?: ImportSummary[] }) {
  const { timeZone } = useDiary();
  const columns: DataColumn<ImportSummary>[] = [
    { header: 'Файл', place: 'title', cell: ({ fileName }) => formatFileName(fileName) },
    { header: 'Загружен', cell: ({ uploadedAt }) => formatDateTime(uploadedAt, timeZone) },
    { header: 'Добавлено', cell: ({ status, added }) => (status === 'stored' ? formatReadings(added) : '—') },
    {
      header: 'Статус',
      place: 'corner',
      cell: ({ status }) => <StatusChip tone={STATUSES[status][1]}>{STATUSES[status][0]}</StatusChip>,
    },
  ];
  return (
    <GrowingTable
      label="Загруженные файлы"
      columns={columns}
      rows={rows}
      rowKey={({ id }) => id}
      rowHref={({ id }) => importPath(id)}
    />
  );
}

export function ImportHistory({ query }: { query: UseQueryResult<ImportSummary[]> }) {
  const headingId = useId();
  return (
    <Stack as="section" aria-labelledby={headingId} gap={3}>
      <Heading level={2} id={headingId}>
        История загрузок
      </Heading>
      <Loaded query={query} skeleton={<Imports />} failureTitle="Не удалось загрузить историю">
        {(rows) => (
          <>
            <Text tone="muted">
              {rows.length > 0
                ? 'Чтобы отменить импорт, откройте его.'
                : 'Здесь появятся загруженные файлы. Любой импорт можно будет отменить.'}
            </Text>
            {rows.length > 0 && <Imports rows={rows} />}
          </>
        )}
      </Loaded>
    </Stack>
  );
}

import type { DiaryImport } from '@medcabinet/domain';
import { Heading, Stack, Text } from '@medcabinet/ui';
import { formatSkipped } from './wording.ts';

const BY_DAY = 'Шаги и сон не удваиваются: если за день в дневнике уже что-то есть, он дополняется до итога из файла.';

/** What was skipped and why, and what was assumed. */
export function FileRemarks({ of: { skipped, notes, metrics } }: { of: DiaryImport }) {
  const hasDayTotals = metrics.some(({ metric }) => metric === 'activity' || metric === 'sleep');
  const remarks = hasDayTotals ? [...notes, BY_DAY] : notes;
  return (
    <>
      {skipped.length > 0 && (
        <Stack gap={2}>
          <Heading level={3} size="card">
            Что пропущено
          </Heading>
          <Stack as="ul" gap={2}>
            {skipped.map((rows) => (
              <Stack as="li" key={rows.reason} gap={0}>
                <Text>{rows.reason}</Text>
                <Text size="small" tone="muted">
                  {formatSkipped(rows)}
                </Text>
              </Stack>
            ))}
          </Stack>
        </Stack>
      )}
      {remarks.length > 0 && (
        <Stack gap={2}>
          <Heading level={3} size="card">
            Как мы прочитали файл
          </Heading>
          {remarks.map((remark) => (
            <Text key={remark}>{remark}</Text>
          ))}
        </Stack>
      )}
    </>
  );
}

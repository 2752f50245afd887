import { capitalize, formatRelativeDay, formatWeekday, type PlainDate } from '@medcabinet/domain';
import { Text } from '../../foundations/Text/Text.tsx';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { panel } from '../month/month.css.ts';

interface DayPanelProps {
  date: PlainDate;
  today: PlainDate;
  lines: readonly [headline: string, ...details: string[]];
}

export function DayPanel({ date, today, lines: [headline, ...details] }: DayPanelProps) {
  return (
    <div className={panel} role="status" aria-label="Выбранный день">
      <Stack gap={0}>
        <Text size="small" tone="muted">
          {capitalize(formatRelativeDay(date, today))}, {formatWeekday(date)}
        </Text>
        <Text size="lead" weight="bold">
          {headline}
        </Text>
      </Stack>
      <Stack gap={1}>
        {details.map((detail) => (
          <Text key={detail}>{detail}</Text>
        ))}
      </Stack>
    </div>
  );
}

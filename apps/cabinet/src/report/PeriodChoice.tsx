import { formatPeriod, reportPeriodProblem } from '@medcabinet/domain';
import { DateRangePicker, Select, Stack } from '@medcabinet/ui';
import { lastDays, PRESETS, type ReportChoice } from './report-choice.ts';

const OWN = 'own';

const options = [
  ...PRESETS.map(({ days, label }) => ({ value: String(days), label })),
  { value: OWN, label: 'Свои даты' },
];

interface PeriodChoiceProps {
  value: ReportChoice['period'];
  onChange: (period: ReportChoice['period']) => void;
  today: string;
}

export function PeriodChoice({ value, onChange, today }: PeriodChoiceProps) {
  const isPreset = typeof value === 'number';
  const dates = isPreset ? lastDays(value, today) : value;
  return (
    <Stack>
      <Select
        label="Период"
        description={isPreset && dates ? formatPeriod(dates) : undefined}
        options={options}
        value={isPreset ? String(value) : OWN}
        onChange={(chosen) => onChange(chosen === OWN ? dates : Number(chosen))}
      />
      {!isPreset && (
        <DateRangePicker
          label="Даты"
          description="Не больше года"
          value={value}
          onChange={onChange}
          today={today}
          max={today}
          error={value ? reportPeriodProblem(value, today) : undefined}
        />
      )}
    </Stack>
  );
}

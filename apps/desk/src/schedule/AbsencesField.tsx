import { uniqueKey } from '@medcabinet/api';
import { dateInZone, formatDateRange, MOSCOW_ZONE, scheduleLimits } from '@medcabinet/domain';
import { ContactList, DateRangePicker, useNow } from '@medcabinet/ui';
import type { AbsenceRow } from './schedule-form.ts';

export function AbsencesField({ value, onChange }: { value: AbsenceRow[]; onChange: (rows: AbsenceRow[]) => void }) {
  const today = dateInZone(useNow(), MOSCOW_ZONE);
  return (
    <ContactList
      label="Дни без приёма"
      description="Первый и последний день включительно. Для одного дня укажите его дважды."
      rows={value.map((row, index) => ({
        key: row.key,
        content: (
          <DateRangePicker
            name={`absences.${index}`}
            label={`Период ${index + 1}`}
            description={row.days ? formatDateRange(row.days, today) : undefined}
            today={today}
            isRequired
            value={row.days}
            onChange={(days) => onChange(value.with(index, { ...row, days }))}
          />
        ),
        removeLabel: `Удалить период ${index + 1}`,
        onRemove: () => onChange(value.toSpliced(index, 1)),
      }))}
      addLabel="Добавить дни"
      onAdd={() => onChange([...value, { key: uniqueKey(), days: null }])}
      max={scheduleLimits.absences}
      fullText={`Не больше ${scheduleLimits.absences} периодов.`}
    />
  );
}

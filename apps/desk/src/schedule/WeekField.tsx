import { uniqueKey } from '@medcabinet/api';
import { scheduleLimits } from '@medcabinet/domain';
import { Button, ContactList, Divider, IconCopy, Inline, TextField } from '@medcabinet/ui';
import { Fragment } from 'react';
import type { ShiftRow } from './schedule-form.ts';

const DAY_NAMES = ['Понедельник', 'Вторник', 'Среда', 'Четверг', 'Пятница', 'Суббота', 'Воскресенье'];
const MONDAY = 1;
const OTHER_WORKDAYS = [2, 3, 4, 5];

interface WeekFieldProps {
  value: ShiftRow[];
  onChange: (rows: ShiftRow[]) => void;
}

function Day({ weekday, name, value, onChange }: WeekFieldProps & { weekday: number; name: string }) {
  const own = value.filter((row) => row.weekday === weekday);

  function timeField(row: ShiftRow, edge: 'start' | 'end', label: string) {
    const index = value.indexOf(row);
    return (
      <TextField
        name={`shifts.${index}.${edge}`}
        label={label}
        inputMode="decimal"
        autoComplete="off"
        isRequired
        value={row[edge]}
        onChange={(text) => onChange(value.with(index, { ...row, [edge]: text }))}
      />
    );
  }

  const hours = own.length === 0 ? { start: '09:00', end: '18:00' } : { start: '', end: '' };
  return (
    <ContactList
      label={name}
      description={own.length === 0 ? 'Выходной' : 'Часы приёма, МСК'}
      rows={own.map((row) => ({
        key: row.key,
        content: (
          <Inline wrap={false} align="start">
            {timeField(row, 'start', 'Начало')}
            {timeField(row, 'end', 'Конец')}
          </Inline>
        ),
        removeLabel: `Удалить часы ${row.start}–${row.end}`,
        onRemove: () => onChange(value.filter((each) => each !== row)),
      }))}
      addLabel="Добавить часы"
      onAdd={() => onChange([...value, { key: uniqueKey(), weekday, ...hours }])}
      max={scheduleLimits.shiftsPerDay}
      fullText={`Не больше ${scheduleLimits.shiftsPerDay} интервалов в день.`}
    />
  );
}

export function WeekField({ value, onChange }: WeekFieldProps) {
  const monday = value.filter((row) => row.weekday === MONDAY);

  function copyMonday() {
    const copies = OTHER_WORKDAYS.flatMap((weekday) => monday.map((row) => ({ ...row, key: uniqueKey(), weekday })));
    onChange([...value.filter((row) => !OTHER_WORKDAYS.includes(row.weekday)), ...copies]);
  }

  return DAY_NAMES.map((name, index) => (
    <Fragment key={name}>
      <Divider />
      <Day weekday={index + 1} name={name} value={value} onChange={onChange} />
      {index + 1 === MONDAY && monday.length > 0 && (
        <Inline>
          <Button variant="quiet" size="compact" icon={IconCopy} onPress={copyMonday}>
            Повторить во все будни
          </Button>
        </Inline>
      )}
    </Fragment>
  ));
}

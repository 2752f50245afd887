import {
  ASSUMED_AGE,
  formatCount,
  isChild,
  knownAge,
  NBSP,
  nearestPulseTableAge,
  PULSE_TABLE_AGES,
  PULSE_ZONES,
  pulseAtLoad,
  type Patient,
} from '@medcabinet/domain';
import { Text } from '../../foundations/Text/Text.tsx';
import * as split from '../widget/split.css.ts';
import { ValueTable, type ValueColumn } from '../widget/ValueTable.tsx';

export interface PulseZoneTableProps {
  patient: Patient;
}

type Zone = (typeof PULSE_ZONES)[number];

const YEARS = ['года', 'лет', 'лет'] as const;

function zoneColumns(age: number | undefined): ValueColumn<Zone>[] {
  const columns: ValueColumn<Zone>[] = [
    { title: 'Зона', cell: ({ label }) => label },
    { title: 'Нагрузка', cell: ({ fromPercent, toPercent }) => `${fromPercent}–${toPercent}${NBSP}%`, isNumeric: true },
  ];
  if (age === undefined) return columns;
  const cell = ({ fromPercent, toPercent }: Zone) => `${pulseAtLoad(age, fromPercent)}–${pulseAtLoad(age, toPercent)}`;
  return [...columns, { title: 'уд/мин', cell, isNumeric: true }];
}

function ageColumns(): ValueColumn<number>[] {
  const percents = [PULSE_ZONES[0].fromPercent, ...PULSE_ZONES.map(({ toPercent }) => toPercent)];
  return [
    { title: 'Лет', cell: (age) => age },
    ...percents.map((percent) => ({
      title: `${percent} %`,
      cell: (age: number) => pulseAtLoad(age, percent),
      isNumeric: true,
    })),
  ];
}

function noteFor(patient: Patient): string {
  const age = knownAge(patient);
  if (isChild(patient)) return 'Таблица составлена для взрослых. Нагрузку для ребёнка подбирает врач.';
  if (age === undefined)
    return `Возраст неизвестен, поэтому зоны рассчитаны для ${formatCount(ASSUMED_AGE, YEARS)}. Добавьте дату рождения в профиле.`;
  return `Зоны рассчитаны для ${formatCount(Math.floor(age), YEARS)}: максимальный пульс равен 220 минус возраст.`;
}

export function PulseZoneTable({ patient }: PulseZoneTableProps) {
  const age = isChild(patient) ? undefined : (knownAge(patient) ?? ASSUMED_AGE);
  const nearest = age && nearestPulseTableAge(age);
  return (
    <div className={split.columns}>
      <div className={split.main}>
        <ValueTable caption="Пульсовые зоны" columns={zoneColumns(age)} rows={PULSE_ZONES} />
        <Text size="small">{noteFor(patient)}</Text>
        <Text size="small" tone="muted">
          При болезнях сердца и беременности нагрузку подбирает врач.
        </Text>
      </div>
      <div className={split.main}>
        <ValueTable
          caption="Пульс по возрасту и нагрузке, ударов в минуту"
          columns={ageColumns()}
          rows={PULSE_TABLE_AGES}
          isCurrent={(each) => each === nearest}
        />
      </div>
    </div>
  );
}

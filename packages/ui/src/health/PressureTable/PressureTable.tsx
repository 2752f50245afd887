import {
  adultNormNote,
  classifyPressure,
  isChild,
  NBSP,
  PRESSURE_GRADES,
  type Patient,
  type Pressure,
  type PressureClass,
} from '@medcabinet/domain';
import { Text } from '../../foundations/Text/Text.tsx';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { ValueTable, type ValueColumn } from '../widget/ValueTable.tsx';

export interface PressureTableProps {
  /** Marks the category of this reading, unless the patient is a child or pregnant. */
  reading?: Pressure;
  patient: Patient;
}

interface Row {
  id: PressureClass['category'] | 'isolatedSystolic';
  label: string;
  high: string;
  low: string;
}

function rows(): Row[] {
  const [optimal, , , stage1] = PRESSURE_GRADES;
  const [below, from] = [(edge: number) => `<${NBSP}${edge}`, (edge: number) => `≥${NBSP}${edge}`];
  const grades = PRESSURE_GRADES.map((grade, order) => {
    const next = PRESSURE_GRADES[order + 1];
    const range = (end: keyof Pressure) => (next ? `${grade[end]}–${next[end] - 1}` : from(grade[end]));
    return { id: grade.id, label: grade.label, high: range('high'), low: range('low') };
  });
  return [
    { id: 'low', label: 'Пониженное', high: below(optimal.high), low: below(optimal.low) },
    ...grades,
    { id: 'isolatedSystolic', label: 'Повышено только верхнее', high: from(stage1.high), low: below(stage1.low) },
  ];
}

const COLUMNS: ValueColumn<Row>[] = [
  { title: 'Категория', cell: ({ label }) => label },
  { title: 'Верхнее', cell: ({ high }) => high, isNumeric: true },
  { title: 'Нижнее', cell: ({ low }) => low, isNumeric: true },
];

export function PressureTable({ reading, patient }: PressureTableProps) {
  const found = reading && !isChild(patient) && !patient.isPregnant ? classifyPressure(reading) : undefined;
  const isCurrent = ({ id }: Row) =>
    id === 'isolatedSystolic' ? found?.isIsolatedSystolic === true : id === found?.category;
  const note = patient.isPregnant
    ? 'При беременности границы строже: от 140 или 90 нужен врач сегодня, от 160 или 110 — срочно.'
    : adultNormNote(patient);
  return (
    <Stack gap={3}>
      <ValueTable
        caption="Категории артериального давления у взрослых"
        columns={COLUMNS}
        rows={rows()}
        isCurrent={isCurrent}
      />
      <Text size="small" tone="muted">
        Значения в мм&nbsp;рт.&nbsp;ст. Если числа попадают в разные строки, категорию задаёт худшее. Одно
        измерение&nbsp;— не диагноз.
      </Text>
      {note && <Text size="small">{note}</Text>}
    </Stack>
  );
}

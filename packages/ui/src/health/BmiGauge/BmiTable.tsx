import { BMI_BANDS, bmiBand, formatNumber, NBSP, type BmiBand, type Patient } from '@medcabinet/domain';
import { ValueTable, type ValueColumn } from '../widget/ValueTable.tsx';

export interface BmiTableProps {
  /** Marks the row of this value, unless the patient is a child or pregnant. */
  bmi?: number;
  patient: Patient;
}

const LAST_DIGIT = 0.1;

/** Printed with no shared edges, so that every value can be found in exactly one row. */
function rangeOf(band: BmiBand): string {
  const next = BMI_BANDS[BMI_BANDS.indexOf(band) + 1];
  if (!next) return `от${NBSP}${formatNumber(band.from, 1)}`;
  const last = formatNumber(next.from - LAST_DIGIT, 1);
  return band.from === 0 ? `до${NBSP}${last}` : `${formatNumber(band.from, 1)}–${last}`;
}

const COLUMNS: ValueColumn<BmiBand>[] = [
  { title: 'Категория', cell: ({ label }) => label },
  { title: 'ИМТ, кг/м²', cell: rangeOf, isNumeric: true },
];

export function BmiTable({ bmi, patient }: BmiTableProps) {
  const current = bmiBand(bmi, patient);
  return (
    <ValueTable
      caption="Категории индекса массы тела у взрослых"
      columns={COLUMNS}
      rows={BMI_BANDS}
      isCurrent={(band) => band === current}
    />
  );
}

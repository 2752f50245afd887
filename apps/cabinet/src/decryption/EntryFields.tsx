import { labUnitsOf, type LabEntry, type LabMeasureKind } from '@medcabinet/domain';
import { Select, Text, TextField } from '@medcabinet/ui';

interface EntryFieldsProps {
  kind: LabMeasureKind;
  /** Goes before `value`, `unit` and `range` in the names of the fields. */
  prefix?: string;
  entry: LabEntry;
  /** Blood is counted in numbers, and urine often described in words. */
  takesWords: boolean;
  onChange: (field: keyof LabEntry, text: string) => void;
}

const NO_UNIT = 'none';

/** The other spelling that forms print. */
const SAME_AS: Record<string, string> = { '10⁹/л': 'то же, что тыс/мкл', '10¹²/л': 'то же, что млн/мкл' };

/** A result, its unit and its range, as a form prints them. */
export function EntryFields({ kind, prefix = '', entry, takesWords, onChange }: EntryFieldsProps) {
  const units = [...new Set([...labUnitsOf(kind), entry.unit])];
  const hasChoice = units.length > 1;
  return (
    <>
      <TextField
        name={`${prefix}value`}
        label={hasChoice || !entry.unit ? 'Результат' : `Результат, ${entry.unit}`}
        description={hasChoice ? undefined : SAME_AS[entry.unit]}
        inputMode={takesWords ? 'text' : 'decimal'}
        autoComplete="off"
        isRequired={!prefix}
        value={entry.value}
        onChange={(text) => onChange('value', text)}
      />
      {hasChoice && (
        <Select
          name={`${prefix}unit`}
          label="Единица"
          options={units.map((unit) => ({
            value: unit || NO_UNIT,
            label: unit || 'не указана',
            description: SAME_AS[unit],
          }))}
          value={entry.unit || NO_UNIT}
          onChange={(unit) => onChange('unit', unit === NO_UNIT ? '' : unit)}
        />
      )}
      <TextField
        name={`${prefix}range`}
        label="Норма"
        placeholder={takesWords ? 'как в бланке' : 'от-до'}
        autoComplete="off"
        value={entry.range}
        onChange={(text) => onChange('range', text)}
      />
    </>
  );
}

/** The fields of a dialog about one measure. */
export function SingleEntryFields(props: Omit<EntryFieldsProps, 'prefix'>) {
  return (
    <>
      <EntryFields {...props} />
      <Text size="small" tone="muted">
        Без нормы результат сохранится, но оценки у него не будет.
      </Text>
    </>
  );
}

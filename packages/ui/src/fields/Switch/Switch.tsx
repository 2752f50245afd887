import { SwitchButton, SwitchField } from 'react-aria-components';
import type { FieldProps } from '../Field/field-props.ts';
import * as fieldStyles from '../Field/Field.css.ts';
import { FieldNotes } from '../Field/FieldLayout.tsx';
import * as toggle from '../Field/toggle.css.ts';
import { useField } from '../Field/use-field.ts';
import * as styles from './Switch.css.ts';

export type SwitchProps = Omit<FieldProps<boolean>, 'isRequired'>;

/** A setting that takes effect at once. For an answer that is submitted, use Checkbox. */
export function Switch(props: SwitchProps) {
  const { label, value, autoFocus } = props;
  const field = useField(props, { isEmpty: false });
  return (
    <SwitchField
      {...field.root}
      data-optional={undefined}
      className={fieldStyles.field}
      isSelected={value}
      onChange={field.change}
      autoFocus={autoFocus}
    >
      <SwitchButton className={toggle.row}>
        <span className={styles.label}>{label}</span>
        <span className={styles.track} />
      </SwitchButton>
      <div className={styles.notes}>
        <FieldNotes {...field.layout} />
      </div>
    </SwitchField>
  );
}

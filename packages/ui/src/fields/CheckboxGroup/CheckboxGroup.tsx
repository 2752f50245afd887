import { CheckboxRow } from '../Checkbox/CheckboxRow.tsx';
import type { ManyChoicesProps } from '../Field/chosen-values.ts';
import { OptionText } from '../Field/OptionText.tsx';
import * as styles from '../Field/toggle.css.ts';
import { CheckboxGroupField } from './CheckboxGroupField.tsx';

export type CheckboxGroupProps<Value extends string = string> = ManyChoicesProps<Value>;

export function CheckboxGroup<Value extends string>(props: CheckboxGroupProps<Value>) {
  return (
    <CheckboxGroupField {...props} listClass={styles.rows}>
      {({ label, description }) => (
        <CheckboxRow>
          <OptionText label={label} description={description} />
        </CheckboxRow>
      )}
    </CheckboxGroupField>
  );
}

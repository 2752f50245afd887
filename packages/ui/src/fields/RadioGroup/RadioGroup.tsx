import { RadioButton } from 'react-aria-components';
import type { ChoiceProps, Option } from '../Field/field-props.ts';
import { OptionText } from '../Field/OptionText.tsx';
import * as styles from '../Field/toggle.css.ts';
import { RadioGroupField } from './RadioGroupField.tsx';

export interface RadioGroupProps<Value extends string = string> extends ChoiceProps<Value> {
  options: readonly Option<Value>[];
  /** `horizontal` suits two or three short options; they wrap when there is no room. */
  orientation?: 'vertical' | 'horizontal';
}

export function RadioGroup<Value extends string>(props: RadioGroupProps<Value>) {
  return (
    <RadioGroupField {...props} listClass={styles.rows}>
      {({ label, description }) => (
        <RadioButton className={styles.row}>
          <span className={styles.radioMark} />
          <OptionText label={label} description={description} />
        </RadioButton>
      )}
    </RadioGroupField>
  );
}

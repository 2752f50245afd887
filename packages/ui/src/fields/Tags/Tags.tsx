import { Check, Plus } from 'lucide-react';
import { CheckboxButton } from 'react-aria-components';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import { CheckboxGroupField } from '../CheckboxGroup/CheckboxGroupField.tsx';
import type { FieldProps, Option } from '../Field/field-props.ts';
import * as styles from './Tags.css.ts';

export interface TagsProps<Value extends string = string> extends FieldProps<Value[]> {
  options: readonly Omit<Option<Value>, 'description'>[];
}

/** Short words of which several may be chosen, such as symptoms. */
export function Tags<Value extends string>(props: TagsProps<Value>) {
  return (
    <CheckboxGroupField {...props} listClass={styles.list}>
      {({ value, label }) => (
        <CheckboxButton className={styles.tag}>
          <Icon glyph={props.value.includes(value) ? Check : Plus} size="small" />
          {label}
        </CheckboxButton>
      )}
    </CheckboxGroupField>
  );
}

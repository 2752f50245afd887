import type { PlainDate } from '@medcabinet/domain';
import { DateField as AriaDateField } from 'react-aria-components';
import type { FieldProps } from '../Field/field-props.ts';
import * as fieldStyles from '../Field/Field.css.ts';
import { FieldLayout } from '../Field/FieldLayout.tsx';
import type { DateLimits } from './calendar-date.ts';
import { DateSegments } from './DateSegments.tsx';
import { useDateEntry } from './use-date-entry.ts';

export interface DateFieldProps extends FieldProps<PlainDate | null>, DateLimits {}

/** A date that is known by heart and typed, such as a date of birth. */
export function DateField(props: DateFieldProps) {
  const { root, layout, value, onChange } = useDateEntry(props);
  return (
    <AriaDateField
      {...root}
      className={fieldStyles.field}
      value={value}
      onChange={onChange}
      autoFocus={props.autoFocus}
      shouldForceLeadingZeros
    >
      <FieldLayout {...layout}>
        <div className={fieldStyles.box}>
          <DateSegments />
        </div>
      </FieldLayout>
    </AriaDateField>
  );
}

import { RadioGroup } from 'react-aria-components';
import { Icon, type Glyph } from '../../foundations/Icon/Icon.tsx';
import { RadioTile } from '../RadioTile/RadioTile.tsx';
import * as styles from '../segments.css.ts';

export interface SegmentedControlProps<Value extends string> {
  /** What is being chosen, as a screen reader says it. */
  label: string;
  /** Two to four. An option with an icon shows only the icon, and its label is spoken. */
  options: readonly { value: Value; label: string; icon?: Glyph }[];
  value: Value;
  onChange: (value: Value) => void;
}

/** A setting that applies at once. Where each choice has content of its own, use Tabs. */
export function SegmentedControl<Value extends string>({
  label,
  options,
  value,
  onChange,
}: SegmentedControlProps<Value>) {
  return (
    <RadioGroup
      className={styles.track}
      aria-label={label}
      orientation="horizontal"
      value={value}
      onChange={(chosen) => onChange(chosen as Value)}
    >
      {options.map((option) => (
        <RadioTile key={option.value} className={styles.segment} value={option.value} label={option.label}>
          {option.icon ? <Icon glyph={option.icon} /> : option.label}
        </RadioTile>
      ))}
    </RadioGroup>
  );
}

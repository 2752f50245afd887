import { ChevronDown } from 'lucide-react';
import { Button, SelectValue } from 'react-aria-components';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import { Popover } from '../../overlays/Popover/Popover.tsx';
import type { Option } from '../Field/field-props.ts';
import * as fieldStyles from '../Field/Field.css.ts';
import { OptionList } from '../OptionList/OptionList.tsx';
import * as styles from './Select.css.ts';

interface SelectControlProps {
  options: readonly Option[];
  chosen: readonly string[];
  placeholder: string | undefined;
}

/** The button and the list of both Select and MultiSelect. */
export function SelectControl({ options, chosen, placeholder = 'Выберите' }: SelectControlProps) {
  const labels = options.filter(({ value }) => chosen.includes(value)).map(({ label }) => label);
  return (
    <>
      <Button className={styles.trigger}>
        <SelectValue className={styles.value}>{labels.join(', ') || placeholder}</SelectValue>
        <span className={fieldStyles.trailing}>
          <Icon glyph={ChevronDown} />
        </span>
      </Button>
      <Popover width="trigger">
        <OptionList options={options} whenEmpty="Нет вариантов" />
      </Popover>
    </>
  );
}

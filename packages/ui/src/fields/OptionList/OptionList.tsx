import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { ListBox, ListBoxItem, Text } from 'react-aria-components';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import type { Option } from '../Field/field-props.ts';
import * as styles from './OptionList.css.ts';

/** The list that drops from a select or a combobox. */
export function OptionList({ options, whenEmpty }: { options: readonly Option[]; whenEmpty: ReactNode }) {
  return (
    <ListBox
      className={styles.list}
      items={options}
      renderEmptyState={() => (
        <div role="status" className={styles.note}>
          {whenEmpty}
        </div>
      )}
    >
      {({ value, label, description, isDisabled }) => (
        <ListBoxItem id={value} textValue={label} isDisabled={isDisabled} className={styles.item}>
          <span className={styles.itemText}>
            <Text slot="label">{label}</Text>
            {description && (
              <Text slot="description" className={styles.itemDescription}>
                {description}
              </Text>
            )}
          </span>
          <span className={styles.tick}>
            <Icon glyph={Check} />
          </span>
        </ListBoxItem>
      )}
    </ListBox>
  );
}

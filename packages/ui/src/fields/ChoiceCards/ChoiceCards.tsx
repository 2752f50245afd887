import type { ReactNode } from 'react';
import { RadioButton } from 'react-aria-components';
import { Icon, type Glyph } from '../../foundations/Icon/Icon.tsx';
import type { ChoiceProps } from '../Field/field-props.ts';
import * as toggle from '../Field/toggle.css.ts';
import { RadioGroupField } from '../RadioGroup/RadioGroupField.tsx';
import * as styles from './ChoiceCards.css.ts';

export interface ChoiceCardOption<Value extends string = string> {
  value: Value;
  title: string;
  description?: string;
  icon?: Glyph;
  /** An Emblem, in place of `icon`. */
  leading?: ReactNode;
  /** A chip or a price. Nothing interactive: the whole card is one control. */
  trailing?: ReactNode;
  isDisabled?: boolean;
}

export interface ChoiceCardsProps<Value extends string = string> extends ChoiceProps<Value> {
  options: readonly ChoiceCardOption<Value>[];
  /** A list is one column at any width. A carousel is one row, moved by swipe or by the arrow keys. */
  layout?: 'grid' | 'list' | 'carousel';
}

const LAYOUTS = { grid: styles.grid, list: styles.list, carousel: styles.carousel };

/** A radio group drawn as cards. Arrow keys choose as they move, so confirm the choice with a button. */
export function ChoiceCards<Value extends string>({ layout = 'grid', ...props }: ChoiceCardsProps<Value>) {
  return (
    <RadioGroupField {...props} listClass={LAYOUTS[layout]}>
      {({ title, description, icon, leading, trailing }) => (
        <RadioButton className={styles.card}>
          {leading && <span className={styles.leading}>{leading}</span>}
          {icon && (
            <span className={styles.icon}>
              <Icon glyph={icon} size="large" />
            </span>
          )}
          <span className={styles.text}>
            <span className={styles.title}>{title}</span>{' '}
            {description && <span className={toggle.hint}>{description}</span>}{' '}
            {trailing && <span className={styles.trailing}>{trailing}</span>}
          </span>
          <span className={toggle.radioMark} />
        </RadioButton>
      )}
    </RadioGroupField>
  );
}

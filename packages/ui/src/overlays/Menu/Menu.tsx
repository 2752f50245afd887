import { ChevronDown, EllipsisVertical } from 'lucide-react';
import { Menu as AriaMenu, MenuItem as AriaMenuItem, MenuTrigger } from 'react-aria-components';
import { Button } from '../../actions/Button/Button.tsx';
import { IconButton } from '../../actions/IconButton/IconButton.tsx';
import * as list from '../../fields/OptionList/OptionList.css.ts';
import { Icon, type Glyph } from '../../foundations/Icon/Icon.tsx';
import { useOpenAfterPress } from '../after-press.ts';
import { Popover } from '../Popover/Popover.tsx';
import * as styles from './Menu.css.ts';

/** An item either does something or leads somewhere. */
export type MenuItem = {
  label: string;
  icon?: Glyph;
  isDestructive?: boolean;
  isDisabled?: boolean;
} & ({ onAction: () => void; href?: never } | { href: string; onAction?: never });

export interface MenuProps {
  /** The button's text; for the `icon` trigger, its spoken name. */
  label: string;
  /** `icon` is a button of three dots, for the actions of a row or a card. */
  trigger?: 'text' | 'icon';
  items: readonly MenuItem[];
  isDisabled?: boolean;
}

export function Menu({ label, trigger = 'text', items, isDisabled }: MenuProps) {
  return (
    <MenuTrigger {...useOpenAfterPress()}>
      {trigger === 'icon' ? (
        <IconButton icon={EllipsisVertical} label={label} isDisabled={isDisabled} />
      ) : (
        <Button variant="secondary" isDisabled={isDisabled}>
          {label}
          <Icon glyph={ChevronDown} />
        </Button>
      )}
      <Popover placement={trigger === 'icon' ? 'bottom end' : 'bottom start'}>
        <AriaMenu className={styles.menu}>
          {items.map(({ label: text, icon, isDestructive, ...behaviour }, index) => (
            <AriaMenuItem
              {...behaviour}
              key={index}
              textValue={text}
              className={isDestructive ? styles.destructive : list.item}
            >
              {icon && <Icon glyph={icon} />}
              <span className={list.itemText}>{text}</span>
            </AriaMenuItem>
          ))}
        </AriaMenu>
      </Popover>
    </MenuTrigger>
  );
}

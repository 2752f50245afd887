import { Check, UsersRound } from 'lucide-react';
import type { RefObject } from 'react';
import type { AriaMenuOptions } from 'react-aria';
import { Header, Menu, MenuItem, MenuSection, Separator } from 'react-aria-components';
import { Avatar } from '../../display/Avatar/Avatar.tsx';
import * as list from '../../fields/OptionList/OptionList.css.ts';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import { Popover } from '../Popover/Popover.tsx';
import type { PersonMenuProps } from './person-menu-props.ts';
import * as styles from './PersonMenu.css.ts';

interface PersonListProps extends Omit<PersonMenuProps, 'label'> {
  triggerRef: RefObject<Element | null>;
  menuProps: AriaMenuOptions<object>;
}

export function PersonList({ title, people, value, onChange, manage, triggerRef, menuProps }: PersonListProps) {
  return (
    <Popover
      isOpen
      onOpenChange={menuProps.onClose}
      triggerRef={triggerRef}
      aria-labelledby={menuProps['aria-labelledby']}
    >
      <Menu {...menuProps} className={styles.menu}>
        <MenuSection selectionMode="single" selectedKeys={[value]}>
          <Header className={styles.header}>{title}</Header>
          {people.map(({ id, name, detail }) => (
            <MenuItem key={id} id={id} textValue={name} className={list.item} onAction={() => onChange(id)}>
              <Avatar name={name} />
              <span className={list.itemText}>
                {name} {detail && <span className={list.itemDescription}>{detail}</span>}
              </span>
              <span className={list.tick}>
                <Icon glyph={Check} />
              </span>
            </MenuItem>
          ))}
        </MenuSection>
        {manage && (
          <>
            <Separator className={styles.separator} />
            <MenuItem href={manage.href} textValue={manage.label} className={list.item}>
              <Icon glyph={UsersRound} />
              <span className={list.itemText}>{manage.label}</span>
            </MenuItem>
          </>
        )}
      </Menu>
    </Popover>
  );
}

import { Check, ChevronDown, UsersRound } from 'lucide-react';
import { Header, Menu, MenuItem, MenuSection, MenuTrigger, Separator } from 'react-aria-components';
import { Button } from '../../actions/Button/Button.tsx';
import { Avatar } from '../../display/Avatar/Avatar.tsx';
import * as list from '../../fields/OptionList/OptionList.css.ts';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import { Popover } from '../Popover/Popover.tsx';
import * as styles from './PersonMenu.css.ts';

export interface PersonMenuProps {
  /** What the choice is for: «К врачу». It stands on the button, before the name. */
  label: string;
  /** The same in full, above the list: «Кого записать к врачу». */
  title: string;
  people: readonly {
    id: number;
    name: string;
    /** What the button shows: the first name. */
    shortName: string;
    /** A quiet second line: «Ребёнок · 7 лет». */
    detail?: string;
  }[];
  value: number;
  onChange: (id: number) => void;
  /** The page on which the list is kept. */
  manage?: { label: string; href: string };
}

/** Switches between the account holder and the members of the family. */
export function PersonMenu({ label, title, people, value, onChange, manage }: PersonMenuProps) {
  return (
    <MenuTrigger>
      <Button variant="secondary">
        <span className={styles.choice}>
          <span className={styles.purpose}>{label}:</span> {people.find(({ id }) => id === value)?.shortName}
        </span>
        <Icon glyph={ChevronDown} />
      </Button>
      <Popover>
        <Menu className={styles.menu}>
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
    </MenuTrigger>
  );
}

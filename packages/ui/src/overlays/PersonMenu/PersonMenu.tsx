import { ChevronDown } from 'lucide-react';
import { useRef } from 'react';
import { useMenuTrigger } from 'react-aria';
import { ButtonContext } from 'react-aria-components';
import { useMenuTriggerState } from 'react-stately';
import { Button } from '../../actions/Button/Button.tsx';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import { lazyPopover } from '../Popover/lazy-popover.tsx';
import type { PersonMenuProps } from './person-menu-props.ts';
import * as styles from './PersonMenu.css.ts';

export type { PersonMenuProps };

// The list weighs some 25 kB, and most visits never open it.
const menu = /* @__PURE__ */ lazyPopover(async () => (await import('./PersonList.tsx')).PersonList);

/** Switches between the account holder and the members of the family. */
export function PersonMenu({ label, ...list }: PersonMenuProps) {
  const triggerRef = useRef<HTMLButtonElement>(null);
  const state = useMenuTriggerState({});
  const { menuTriggerProps, menuProps } = useMenuTrigger<object>({}, state, triggerRef);
  return (
    <>
      <ButtonContext value={{ ...menuTriggerProps, ...menu.intent, ref: triggerRef, isPressed: state.isOpen }}>
        <Button variant="secondary">
          <span className={styles.choice}>
            <span className={styles.purpose}>{label}:</span>{' '}
            {list.people.find(({ id }) => id === list.value)?.shortName}
          </span>
          <Icon glyph={ChevronDown} />
        </Button>
      </ButtonContext>
      <menu.LazyPopover {...list} isOpen={state.isOpen} triggerRef={triggerRef} menuProps={menuProps} />
    </>
  );
}

import { useState } from 'react';
import { Button } from 'react-aria-components';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { Dialog } from '../../overlays/Dialog/Dialog.tsx';
import { Avatar } from '../Avatar/Avatar.tsx';
import { Person, type PersonProps } from '../Person/Person.tsx';
import * as styles from './AvatarGroup.css.ts';

const AVATARS_SHOWN = 2;

export interface AvatarGroupProps {
  /** Who these people are. It also titles the full list. */
  label: string;
  /** Each one's detail and action show in the full list. */
  people: readonly PersonProps[];
}

/** Up to two avatars, then a «+N» button that opens the full list. */
export function AvatarGroup({ label, people }: AvatarGroupProps) {
  const [isListOpen, setListOpen] = useState(false);
  const hiddenCount = people.length - AVATARS_SHOWN;
  if (people.length === 0) return null;
  return (
    <div className={styles.group} role="group" aria-label={label}>
      {people.slice(0, AVATARS_SHOWN).map(({ name, avatarSrc }, index) => (
        <span key={index} className={styles.place}>
          <Avatar name={name} src={avatarSrc} standsAlone />
        </span>
      ))}
      {hiddenCount > 0 && (
        <Button
          className={styles.more}
          aria-label={`+${hiddenCount}, показать всех`}
          aria-haspopup="dialog"
          onPress={() => setListOpen(true)}
        >
          +{hiddenCount}
        </Button>
      )}
      <Dialog title={label} isOpen={isListOpen} onClose={() => setListOpen(false)}>
        <Stack as="ul" gap={3}>
          {people.map((person, index) => (
            <li key={index}>
              <Person {...person} />
            </li>
          ))}
        </Stack>
      </Dialog>
    </div>
  );
}

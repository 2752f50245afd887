import type { ReactNode } from 'react';
import { Text } from '../../foundations/Text/Text.tsx';
import { Inline } from '../../layout/Inline/Inline.tsx';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { Avatar } from '../Avatar/Avatar.tsx';

export interface PersonProps {
  name: string;
  /** A quiet second line: «Терапевт · Стаж 12 лет». */
  detail?: string;
  avatarSrc?: string;
  /** An IconButton or a StatusChip at the end of the row. */
  action?: ReactNode;
}

/** A doctor or a family member: the avatar with the name beside it. */
export function Person({ name, detail, avatarSrc, action }: PersonProps) {
  return (
    <Inline gap={3} wrap={false}>
      <Avatar name={name} src={avatarSrc} />
      <Stack gap={0} grow>
        <Text weight="strong">{name}</Text>
        {detail && (
          <Text size="small" tone="muted">
            {detail}
          </Text>
        )}
      </Stack>
      {action}
    </Inline>
  );
}

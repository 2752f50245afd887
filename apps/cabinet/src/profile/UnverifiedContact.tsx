import { Inline, StatusChip, Text } from '@medcabinet/ui';
import type { ContactKind } from './contact-kinds.tsx';

export function UnverifiedContact({ kind, contact }: { kind: ContactKind; contact: string }) {
  return (
    <Inline gap={2}>
      <Text as="span">{kind.format(contact)}</Text>
      <StatusChip>{kind.words.unverified}</StatusChip>
    </Inline>
  );
}

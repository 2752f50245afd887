import { Heading, Stack } from '@medcabinet/ui';
import { useId, type ReactNode } from 'react';

export function Section({ title, children }: { title: string; children: ReactNode }) {
  const titleId = useId();
  return (
    <Stack as="section" aria-labelledby={titleId}>
      <Heading id={titleId} level={2}>
        {title}
      </Heading>
      {children}
    </Stack>
  );
}

import { Card, Heading } from '@medcabinet/ui';
import { useId, type ReactNode } from 'react';

export function ProfileSection({ title, children }: { title: string; children: ReactNode }) {
  const id = useId();
  return (
    <Card as="section" aria-labelledby={id} gap={5}>
      <Heading level={2} size="card" id={id}>
        {title}
      </Heading>
      {children}
    </Card>
  );
}

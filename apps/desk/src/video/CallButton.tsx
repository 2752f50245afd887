import type { Client, DeskTask } from '@medcabinet/api';
import { Button, IconVideo } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { use } from 'react';
import { CallTaskContext } from './DeskCalls.tsx';

export function CallButton({ client, task }: { client: Client; task: DeskTask }) {
  const hasCalls = useQuery({ queryKey: ['capability', 'video'], queryFn: () => client.supports('video') }).data;
  const callAbout = use(CallTaskContext);
  if (!hasCalls || task.kind !== 'consultation') return null;
  return (
    <Button icon={IconVideo} isBlocked={!callAbout} onPress={() => callAbout?.(task.id)}>
      Позвонить пациенту
    </Button>
  );
}

import { Button, IconVideo } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { use } from 'react';
import { useClient } from '../app/client-context.ts';
import { CallContext } from './call-context.tsx';

export function DeviceCheckButton() {
  const client = useClient();
  const hasCalls = useQuery({ queryKey: ['capability', 'video'], queryFn: () => client.supports('video') }).data;
  const [shown, show] = use(CallContext);
  if (!hasCalls || shown?.call) return null;
  return (
    <Button variant="secondary" size="compact" icon={IconVideo} onPress={() => show({})}>
      Проверить камеру и звук
    </Button>
  );
}

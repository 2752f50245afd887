import { Text } from '@medcabinet/ui';
import { useClient } from '../app/client-context.ts';
import { PhoneLink } from './PhoneLink.tsx';

export function SupportLine() {
  const { supportPhone } = useClient().config.contacts;
  if (!supportPhone) return null;
  return (
    <Text size="small" tone="muted">
      Поддержка, круглосуточно: <PhoneLink phone={supportPhone} />
    </Text>
  );
}

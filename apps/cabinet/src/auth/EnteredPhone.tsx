import { formatPhone, NBSP } from '@medcabinet/domain';
import { Text } from '@medcabinet/ui';

export function EnteredPhone({ phone }: { phone: string }) {
  return (
    <Text as="span" tone="default" weight="strong" numeric unbroken>
      {formatPhone(phone).replaceAll(' ', NBSP)}
    </Text>
  );
}

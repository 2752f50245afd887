import { Banner, Text } from '@medcabinet/ui';
import { useClient } from '../app/client-context.ts';

const Value = ({ children }: { children: string }) => (
  <Text as="span" weight="strong" unbroken>
    {children}
  </Text>
);

export function DemoLogins() {
  if (!useClient().config.demo) return null;
  return (
    <Banner tone="neutral" title="Демоверсия">
      Телефон <Value>+7 900 000-00-01</Value>, пароль <Value>demo-patient</Value>. Все данные вымышлены.
    </Banner>
  );
}

import { Button, IconMail, IconSms } from '@medcabinet/ui';
import type { RestoreProps } from './restore-props.ts';

const CHANNELS = {
  sms: { icon: IconSms, label: 'Восстановить по телефону', type: 'USE_PHONE' },
  email: { icon: IconMail, label: 'Восстановить через E-mail', type: 'USE_EMAIL' },
} as const;

export function OtherChannel({ current, send }: Pick<RestoreProps, 'send'> & { current: keyof typeof CHANNELS }) {
  const { icon, label, type } = CHANNELS[current === 'sms' ? 'email' : 'sms'];
  return (
    <Button variant="quiet" icon={icon} onPress={() => send({ type })}>
      {label}
    </Button>
  );
}

import type { ReminderTopic } from '@medcabinet/domain';
import { Link, Text } from '@medcabinet/ui';
import { useReminderSettings } from './queries.ts';
import { remindersPath } from './reminder-paths.ts';

const WORDS = {
  appointment: { on: 'Если до записи больше часа, напомним о ней', off: 'Напоминания о записи выключены.' },
  dose: { on: 'Напоминаем о приёме лекарств', off: 'Можем напоминать о приёме лекарств в СМС или письмом.' },
} satisfies Partial<Record<ReminderTopic, unknown>>;

const BY = { sms: 'в СМС', mail: 'письмом' };

/** Says what the patient will be sent, and leads to where that is changed. */
export function RemindersNote({ topic }: { topic: keyof typeof WORDS }) {
  const channel = useReminderSettings().data?.[topic];
  if (!channel) return null;
  return (
    <Text tone="muted">
      {channel === 'off' ? WORDS[topic].off : `${WORDS[topic].on} ${BY[channel]}.`}{' '}
      <Link href={remindersPath}>Настроить уведомления</Link>
    </Text>
  );
}

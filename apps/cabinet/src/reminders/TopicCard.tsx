import type { ReminderSettings, ReminderTopic } from '@medcabinet/domain';
import { Card, RadioGroup } from '@medcabinet/ui';
import { useSavedChoices } from './saved-choices.tsx';

const WORDS: Record<ReminderTopic, { label: string; description: string }> = {
  appointment: { label: 'Запись на консультацию', description: 'За сутки и за час до начала.' },
  dose: { label: 'Приём лекарств', description: 'В минуту приёма, если он ещё не отмечен. Для вас и вашей семьи.' },
  result: { label: 'Готовый результат', description: 'Расшифровка анализа, ответ по исследованию или заключение.' },
  reply: { label: 'Ответ врача или поддержки', description: 'Если вы не прочитали его за пять минут.' },
};

interface TopicCardProps {
  topic: ReminderTopic;
  stored: ReminderSettings;
  canMail: boolean;
}

export function TopicCard({ topic, stored, canMail }: TopicCardProps) {
  const { settings, change, outcome } = useSavedChoices(stored);
  const options = [
    { value: 'sms', label: 'СМС' },
    { value: 'mail', label: 'Письмо', isDisabled: !canMail },
    { value: 'off', label: 'Не присылать' },
  ] as const;
  return (
    <Card gap={3}>
      <RadioGroup
        {...WORDS[topic]}
        options={options}
        orientation="horizontal"
        value={settings[topic]}
        onChange={(channel) => change({ [topic]: channel })}
        isRequired
      />
      {outcome}
    </Card>
  );
}

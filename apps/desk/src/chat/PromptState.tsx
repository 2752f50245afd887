import type { PromptKind, PromptPayload } from '@medcabinet/domain';
import { Text } from '@medcabinet/ui';

const OFFERS: Record<PromptKind, string> = {
  selectTimeslot: 'Пациенту предложено выбрать время',
  missedCall: 'Пациенту предложено перенести пропущенный звонок',
  clientCare: 'Пациенту предложена повторная консультация',
};

export function PromptState({ prompt: { kind, isEnabled } }: { prompt: PromptPayload }) {
  return (
    <Text size="small" tone="muted">
      {OFFERS[kind]}. {isEnabled ? 'Ждём ответа.' : 'Вопрос закрыт.'}
    </Text>
  );
}

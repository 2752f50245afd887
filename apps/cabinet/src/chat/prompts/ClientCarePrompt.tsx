import type { ClientCareEvent, ClientCareSnapshot } from '@medcabinet/flows';
import { ChatPrompt, IconHealth } from '@medcabinet/ui';
import { NO_LONGER_ASKED, YES_OR_NO } from './prompt-wording.ts';
import { PromptQuestion } from './PromptQuestion.tsx';

interface ClientCarePromptProps {
  snapshot: ClientCareSnapshot;
  send: (event: ClientCareEvent) => void;
}

const OUTCOMES: Partial<Record<ClientCareSnapshot['value'], string>> = {
  toBooking: 'Открываем запись на консультацию…',
  declined: 'Вы ответили: нет',
  disabled: NO_LONGER_ASKED,
};

export function ClientCarePrompt({ snapshot, send }: ClientCarePromptProps) {
  return (
    <ChatPrompt
      title="Повторная консультация"
      icon={IconHealth}
      answers={YES_OR_NO}
      onAnswer={(type) => send({ type })}
      pendingId={snapshot.matches('declining') ? 'NO' : undefined}
      outcome={OUTCOMES[snapshot.value]}
    >
      <PromptQuestion failure={snapshot.context.failure}>Хотите ещё раз поговорить с врачом?</PromptQuestion>
    </ChatPrompt>
  );
}

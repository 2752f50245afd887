import type { ClientCareEvent, ClientCareSnapshot } from '@medcabinet/flows';
import { ChatPrompt, IconHealth, Link, Stack } from '@medcabinet/ui';
import { paths } from '../../app/paths.ts';
import { NO_LONGER_ASKED, YES_OR_NO } from './prompt-wording.ts';
import { PromptQuestion } from './PromptQuestion.tsx';

interface ClientCarePromptProps {
  snapshot: ClientCareSnapshot;
  send: (event: ClientCareEvent) => void;
  /** In the chat of a question or an appeal, where there may have been no consultation to follow up. */
  isFirst?: boolean;
}

const OUTCOMES: Partial<Record<ClientCareSnapshot['value'], string>> = {
  toBooking: 'Открываем запись на консультацию…',
  declined: 'Вы ответили: нет',
  disabled: NO_LONGER_ASKED,
};

export function ClientCarePrompt({ snapshot, send, isFirst }: ClientCarePromptProps) {
  const { failure, taskId } = snapshot.context;
  return (
    <ChatPrompt
      title={isFirst ? 'Консультация врача' : 'Повторная консультация'}
      icon={IconHealth}
      answers={YES_OR_NO}
      onAnswer={(type) => send({ type })}
      pendingId={snapshot.matches('declining') ? 'NO' : undefined}
      outcome={OUTCOMES[snapshot.value]}
    >
      <Stack gap={1}>
        <PromptQuestion failure={failure}>
          {isFirst ? 'Хотите поговорить с врачом?' : 'Хотите ещё раз поговорить с врачом?'}
        </PromptQuestion>
        {isFirst && snapshot.matches('asking') && (
          <Link href={paths.clientCareQuestion(taskId)}>Сначала задать вопрос</Link>
        )}
      </Stack>
    </ChatPrompt>
  );
}

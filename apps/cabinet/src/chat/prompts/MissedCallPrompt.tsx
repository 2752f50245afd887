import type { MissedCallEvent, MissedCallSnapshot } from '@medcabinet/flows';
import { ChatPrompt, ConfirmDialog, IconPhone, useTimeZone } from '@medcabinet/ui';
import { NO_LONGER_ASKED, scheduledFor, YES_OR_NO } from './prompt-wording.ts';
import { PromptQuestion } from './PromptQuestion.tsx';
import { TimeDialog } from './TimeDialog.tsx';

interface MissedCallPromptProps {
  snapshot: MissedCallSnapshot;
  send: (event: MissedCallEvent) => void;
}

function outcomeOf(snapshot: MissedCallSnapshot, timeZone: string): string | undefined {
  if (snapshot.matches('scheduled')) return scheduledFor(snapshot.context.slot, timeZone);
  if (snapshot.matches('cancelled')) return 'Вы отказались от нового звонка';
  return snapshot.matches('disabled') ? NO_LONGER_ASKED : undefined;
}

export function MissedCallPrompt({ snapshot, send }: MissedCallPromptProps) {
  const { slot, failure } = snapshot.context;
  const { timeChoice } = snapshot.children;
  const isCancelling = snapshot.matches('cancelling');

  return (
    <>
      <ChatPrompt
        title="Пропущенный звонок"
        icon={IconPhone}
        tone="danger"
        answers={YES_OR_NO}
        onAnswer={(type) => send({ type })}
        outcome={outcomeOf(snapshot, useTimeZone())}
      >
        <PromptQuestion failure={snapshot.matches('asking') ? failure : undefined} slot={slot}>
          Назначить другое время?
        </PromptQuestion>
      </ChatPrompt>
      {snapshot.matches('time') && timeChoice && <TimeDialog actor={timeChoice} send={send} />}
      <ConfirmDialog
        isOpen={isCancelling || snapshot.matches('confirming')}
        title="Отменить звонок?"
        description="Вместе со звонком отменится вся консультация. Она продолжится в чате, только если врач уже писал вам или говорил с вами."
        cancelLabel="Оставить запись"
        confirmLabel="Да, отменить"
        isDestructive
        isPending={isCancelling}
        error={failure?.message}
        onConfirm={() => send({ type: 'CONFIRM_CANCEL' })}
        onClose={() => send({ type: 'CLOSE' })}
      />
    </>
  );
}

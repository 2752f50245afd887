import type { SelectTimeslotEvent, SelectTimeslotSnapshot } from '@medcabinet/flows';
import { ChatPrompt, IconAppointment, useTimeZone } from '@medcabinet/ui';
import { NO_LONGER_ASKED, scheduledFor } from './prompt-wording.ts';
import { PromptQuestion } from './PromptQuestion.tsx';
import { TimeDialog } from './TimeDialog.tsx';

interface SelectTimeslotPromptProps {
  snapshot: SelectTimeslotSnapshot;
  send: (event: SelectTimeslotEvent) => void;
}

const ANSWERS = [{ id: 'OPEN', label: 'Выбрать дату и время', isPrimary: true }] as const;

export function SelectTimeslotPrompt({ snapshot, send }: SelectTimeslotPromptProps) {
  const { slot, failure } = snapshot.context;
  const { timeChoice } = snapshot.children;
  const timeZone = useTimeZone();
  const ending = snapshot.matches('scheduled') ? scheduledFor(slot, timeZone) : NO_LONGER_ASKED;

  return (
    <>
      <ChatPrompt
        title="Время консультации"
        icon={IconAppointment}
        answers={ANSWERS}
        onAnswer={(type) => send({ type })}
        outcome={snapshot.status === 'done' ? ending : undefined}
      >
        <PromptQuestion failure={snapshot.matches('asking') ? failure : undefined} slot={slot}>
          Когда вам удобно поговорить с врачом?
        </PromptQuestion>
      </ChatPrompt>
      {snapshot.matches('time') && timeChoice && <TimeDialog actor={timeChoice} send={send} />}
    </>
  );
}

import { createMissedCallMachine } from '@medcabinet/flows';
import { MissedCallPrompt } from '../../../../../apps/cabinet/src/chat/prompts/MissedCallPrompt.tsx';
import { defineFlow, refusal } from '../../model/flow.ts';
import { press } from '../../stage/gestures.ts';
import { taskTimeLists } from '../list-outcomes.ts';
import { appointmentAt, hasChosenTime, timeLooks, timeMoves, timeOutcomes } from '../time-choice.ts';
import { ChatWithPrompt } from './ChatWithPrompt.tsx';
import { disable, disabledLook, promptScene } from './prompt-scene.ts';

export const missedCall = defineFlow({
  id: 'missed-call',
  title: 'Missed call',
  summary: 'The doctor could not get through. In the chat, the patient picks another time or cancels.',
  createMachine: ({ pending }) => createMissedCallMachine({ setTime: pending, hasTime: pending, cancelCall: pending }),
  input: { appointment: appointmentAt('2027-03-10 11:30'), isEnabled: true },
  scene: promptScene('auto', 'Врачу не удалось до вас дозвониться.'),
  render: (props) => (
    <ChatWithPrompt>
      <MissedCallPrompt {...props} />
    </ChatWithPrompt>
  ),

  moves: {
    yes: { label: 'Answer yes', event: { type: 'YES' }, perform: press('Да') },
    no: { label: 'Answer no', event: { type: 'NO' }, perform: press('Нет') },
    confirmCancel: {
      label: 'Confirm the cancellation',
      event: { type: 'CONFIRM_CANCEL' },
      perform: press('Да, отменить'),
    },
    ...timeMoves,
    disable: { ...disable, when: (snapshot) => snapshot.matches('asking') || snapshot.matches('confirming') },
  },

  outcomes: {
    ...timeOutcomes,
    cancelCall: {
      cancelled: { label: 'The call is cancelled', gives: {} },
      refused: refusal('The doctor has already replied', 'refused', undefined, {
        message: 'Специалист уже направил Вам ответ в чате. Для отмены консультации обратитесь в клиентскую службу',
      }),
    },
  },

  lists: taskTimeLists,

  looks: {
    asking: { title: 'Question', shows: /Назначить другое время\?[^]*\nДа\s+Нет\s/ },
    ...timeLooks,
    confirming: { title: 'Confirming «Нет»', shows: /Отменить звонок\?/ },
    cancelling: { title: 'Cancelling', shows: /Отменить звонок\?/ },
    scheduled: { title: 'New time set', shows: /Назначено на/ },
    cancelled: { title: 'Cancelled', shows: /Вы отказались от нового звонка/ },
    disabled: disabledLook,
  },

  situation: hasChosenTime,
});

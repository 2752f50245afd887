import { createSelectTimeslotMachine } from '@medcabinet/flows';
import { SelectTimeslotPrompt } from '../../../../../apps/cabinet/src/chat/prompts/SelectTimeslotPrompt.tsx';
import { defineFlow } from '../../model/flow.ts';
import { press } from '../../stage/gestures.ts';
import { taskTimeLists } from '../list-outcomes.ts';
import { appointmentAt, hasChosenTime, timeLooks, timeMoves, timeOutcomes } from '../time-choice.ts';
import { ChatWithPrompt } from './ChatWithPrompt.tsx';
import { disable, disabledLook, promptScene } from './prompt-scene.ts';

export const selectTimeslot = defineFlow({
  id: 'select-timeslot',
  title: 'Select timeslot',
  summary: 'In the chat, the doctor asks the patient to choose a time for their call.',
  createMachine: ({ pending }) => createSelectTimeslotMachine({ setTime: pending, hasTime: pending }),
  input: { appointment: appointmentAt(), isEnabled: true },
  scene: promptScene('admin', 'Выберите, пожалуйста, время для звонка.'),
  render: (props) => (
    <ChatWithPrompt>
      <SelectTimeslotPrompt {...props} />
    </ChatWithPrompt>
  ),

  moves: {
    open: { label: 'Open the picker', event: { type: 'OPEN' }, perform: press('Выбрать дату и время') },
    ...timeMoves,
    disable: { ...disable, when: (snapshot) => snapshot.matches('asking') },
  },

  outcomes: timeOutcomes,

  lists: taskTimeLists,

  looks: {
    asking: { title: 'Question', shows: /Выбрать дату и время/ },
    ...timeLooks,
    scheduled: { title: 'Time set', shows: /Назначено на/ },
    disabled: disabledLook,
  },

  situation: hasChosenTime,
});

import { createRescheduleMachine } from '@medcabinet/flows';
import { RescheduleScreen } from '../../../../apps/cabinet/src/reschedule/RescheduleScreen.tsx';
import { defineFlow, refusal } from '../model/flow.ts';
import { press } from '../stage/gestures.ts';
import { taskTimeLists } from './list-outcomes.ts';
import { appointmentAt, hasChosenTime, timeLooks, timeMoves, timeOutcomes } from './time-choice.ts';

export const reschedule = defineFlow({
  id: 'reschedule',
  title: 'Reschedule',
  summary: 'A patient moves her consultation. The old time stays hers until the server has confirmed the new one.',
  createMachine: ({ pending }) =>
    createRescheduleMachine({ canReschedule: pending, setTime: pending, hasTime: pending }),
  input: { appointment: appointmentAt('2027-03-12 11:30') },
  scene: { path: '/lk/tasks/1042' },
  render: (props) => <RescheduleScreen {...props} />,

  moves: { ...timeMoves, retry: { label: 'Ask again', event: { type: 'RETRY' }, perform: press('Повторить') } },

  outcomes: {
    canReschedule: {
      yes: { label: 'It may be moved', gives: true },
      no: { label: 'It may not be moved', gives: false },
      forbidden: refusal('The server refuses the question itself', 'forbidden'),
    },
    ...timeOutcomes,
  },

  lists: taskTimeLists,

  looks: {
    checking: { title: 'Checking', shows: /Проверяем, можно ли перенести/ },
    checkFailed: { title: 'Check failed', shows: /Не удалось узнать, можно ли перенести/ },
    ...timeLooks,
    refused: { title: 'Cannot be moved', shows: /нельзя перенести[^]*обратитесь в поддержку/ },
    moved: { title: 'Moved', shows: /Консультация перенесена/ },
    leftInDoubt: { title: 'Left with the result unknown', shows: /Перенос не подтверждён/ },
    unchanged: { title: 'Left unchanged', shows: /Время осталось прежним/ },
  },

  situation: hasChosenTime,
});

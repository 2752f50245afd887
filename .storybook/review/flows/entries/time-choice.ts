import { answer, calls, sample, slotsOn } from '@medcabinet/api/fixtures';
import type { Appointment, TimeChoiceEvent, TimeChoiceSnapshot } from '@medcabinet/flows';
import type { ActorRef } from 'xstate';
import { refusal, type Flow, type Move } from '../model/flow.ts';
import { click, press } from '../stage/gestures.ts';
import { services, slotAt, therapist, tomorrow } from './booking/samples.ts';

// What the entries of all flows that invoke the time-choice machine, in a state named `time`, have in common.

interface Host {
  children: { timeChoice?: Pick<ActorRef<TimeChoiceSnapshot, TimeChoiceEvent>, 'getSnapshot'> };
}

const choiceIn = (host: Host) => host.children.timeChoice?.getSnapshot().context;

export const hasChosenTime = (host: Host) => choiceIn(host)?.slot !== undefined;

export function appointmentAt(moscowTime?: string): Appointment {
  const startsAt = moscowTime === undefined ? undefined : sample.moscow(moscowTime) * 1000;
  return { taskId: sample.openTask.id, service: services.therapist, startsAt };
}

const chooseTime = (time: string, when: (host: Host) => boolean): Move<Host, TimeChoiceEvent> => ({
  label: `Choose ${time}`,
  event: { type: 'CHOOSE_SLOT', slot: slotAt(time, therapist) },
  when,
  perform: click('radio', new RegExp(time)),
});

const wasTaken = (host: Host) => choiceIn(host)?.failure?.reason === 'slotTaken';

export const timeMoves = {
  time: chooseTime('17:30', (host) => !hasChosenTime(host) && !wasTaken(host)),
  otherTime: chooseTime('18:00', wasTaken),
  tomorrow: {
    label: 'Look at tomorrow',
    event: { type: 'CHOOSE_DAY', day: tomorrow },
    when: (host) => choiceIn(host)?.day?.key !== tomorrow.key,
    perform: click('radio', /11\sмарта/),
  },
  slotLost: { label: 'Someone else takes the chosen time', event: { type: 'SLOT_LOST' } },
  confirm: { label: 'Confirm the time', event: { type: 'CONFIRM_TIME' }, perform: press('Подтвердить') },
  lookAgain: { label: 'Check again', event: { type: 'LOOK_AGAIN' }, perform: press('Проверить ещё раз') },
  close: { label: 'Back out', event: { type: 'CLOSE' }, perform: press(/^(Назад|Закрыть|Оставить запись)$/) },
} satisfies Record<string, Move<Host, TimeChoiceEvent>>;

export const timeOutcomes = {
  setTime: {
    set: { label: 'The time is set', gives: {} },
    slotTaken: refusal('The slot has just been taken', 'conflict', 'slotTaken'),
    refused: refusal('The consultation can no longer be changed', 'refused'),
    tooMany: refusal('Too many attempts', 'tooManyRequests'),
  },
  hasTime: {
    yes: { label: 'The time had been set', gives: true },
    no: { label: 'The time had not been set', gives: false },
  },
};

export const timeLooks = {
  'time/choosing': {
    title: 'Day and time',
    shows: /(Елена Орлова\s+Терапевт · Стаж|Нет доступных|интервалов нет)[^]*Подтвердить/,
  },
  'time/saving': { title: 'Saving the time', shows: /Сохраняем новое время/ },
  'time/lookingUp': { title: 'Looking for the result', shows: /Проверяем, сохранилось ли новое время/ },
  'time/unconfirmed': { title: 'Result unknown', shows: /Мы не знаем, сохранилось ли новое время/ },
};

export function withTomorrowFull(flow: Flow): Flow {
  const slots = answer(calls.taskSlots, ({ consultation_date: day }) =>
    sample.list(day === tomorrow.key ? [] : slotsOn(day)),
  );
  return { ...flow, scene: { ...flow.scene, replies: [slots, ...(flow.scene.replies ?? [])] } };
}

export const inVladivostok = { globals: { timeZone: 'Asia/Vladivostok' } };

export const slotTakenThenAnother = [
  'time',
  'confirm',
  'setTime:slotTaken',
  /Это время уже заняли/,
  'otherTime',
  'confirm',
  'setTime:set',
];

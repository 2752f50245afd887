import { answer, calls, sample } from '@medcabinet/api/fixtures';
import type { Meta } from '@storybook/react-vite';
import type { Flow } from '../model/flow.ts';
import { playgroundStory, storyboardStory } from '../stage/review-stories.tsx';
import { generatedPathsStory, journeyStory, stateStory } from '../stage/stories.tsx';
import { reschedule } from './reschedule.flow.tsx';
import { appointmentAt, inVladivostok, slotTakenThenAnother, withTomorrowFull } from './time-choice.ts';

export default { title: 'Flows/Reschedule', tags: ['!autodocs'] } satisfies Meta;

const chosen = ['canReschedule:yes', 'time'];
const sent = [...chosen, 'confirm'];

const withNoDates: Flow = {
  ...reschedule,
  scene: { ...reschedule.scene, replies: [answer(calls.taskDates, sample.list([]))] },
};
const name = 'Консультация врача-оториноларинголога с разбором результатов инструментальных исследований';
const untimed = appointmentAt();
const withLongNameAndNoTime: Flow = {
  ...reschedule,
  input: { appointment: { ...untimed, service: { ...untimed.service, name } } },
};

export const Playground = playgroundStory(reschedule);
export const Storyboard = storyboardStory(reschedule);

export const Checking = stateStory(reschedule, 'checking');
export const CheckFailed = stateStory(reschedule, 'checkFailed');
export const Refused = { ...stateStory(reschedule, 'refused'), tags: ['visual'] };
export const DayAndTime = stateStory(reschedule, 'time/choosing');
export const TimeChosen = {
  ...stateStory(reschedule, 'time/choosing', {
    via: chosen,
    shows: /10 марта, 17:30 МСК\s+вместо 12 марта, 11:30 МСК/,
  }),
  tags: ['visual'],
};
export const TimeChosenInVladivostok = {
  ...stateStory(reschedule, 'time/choosing', {
    via: chosen,
    shows: /11 марта, 00:30 по вашему времени \(10 марта, 17:30 МСК\)\s+вместо 12 марта, 18:30/,
  }),
  ...inVladivostok,
};
export const DayWithNoTime = stateStory(withTomorrowFull(reschedule), 'time/choosing', {
  via: ['canReschedule:yes', 'tomorrow'],
  shows: /Доступных интервалов нет, выберите другую дату./,
});
export const NoDates = stateStory(withNoDates, 'time/choosing', {
  via: ['canReschedule:yes'],
  shows: /Нет доступных дат/,
});
export const SlotTaken = stateStory(reschedule, 'time/choosing', {
  via: [...sent, 'setTime:slotTaken'],
  shows: /Это время уже заняли[^]*Время не выбрано/,
});
export const Saving = stateStory(reschedule, 'time/saving');
export const LookingForTheResult = stateStory(reschedule, 'time/lookingUp');
export const NotSaved = stateStory(reschedule, 'time/choosing', {
  via: [...sent, 'setTime:timeout', 'hasTime:no'],
  shows: /Новое время не сохранилось[^]*10 марта, 17:30 МСК/,
});
export const ResultUnknown = stateStory(reschedule, 'time/unconfirmed');
export const LeftWithTheResultUnknown = stateStory(reschedule, 'leftInDoubt');
export const Moved = stateStory(reschedule, 'moved');
export const MovedInVladivostok = {
  ...stateStory(reschedule, 'moved', {
    via: [...sent, 'setTime:set'],
    shows: /Новое время\s+11 марта, 00:30 по вашему времени/,
  }),
  ...inVladivostok,
};
export const MovedWithALongNameAndNoOldTime = stateStory(withLongNameAndNoTime, 'moved', {
  via: [...sent, 'setTime:set'],
  shows: /исследований, № 1042\s+Новое время/,
});
export const LeftUnchanged = stateStory(reschedule, 'unchanged');

export const JourneyMoved = journeyStory(reschedule, [
  ...sent,
  'setTime:set',
  /Прежнее время\s+12 марта, 11:30 МСК\s+Новое время\s+10 марта, 17:30 МСК/,
]);

export const JourneyRescheduleRefused = journeyStory(reschedule, [
  'canReschedule:offline',
  /Нет подключения к интернету/,
  'retry',
  'canReschedule:no',
  /в поддержку: 8 800 000-00-00[^]*12 марта, 11:30 МСК/,
]);

export const JourneySlotTaken = journeyStory(reschedule, [
  'canReschedule:yes',
  ...slotTakenThenAnother,
  /Новое время\s+10 марта, 18:00 МСК/,
]);

export const JourneyReplyLostButTheTimeWasSet = journeyStory(reschedule, [
  ...sent,
  'setTime:timeout',
  'hasTime:offline',
  'lookAgain',
  'hasTime:yes',
]);

export const JourneySecondThoughts = journeyStory(reschedule, [...chosen, 'close', /Время\s+12 марта, 11:30 МСК/]);

export const GeneratedPaths = generatedPathsStory(reschedule);

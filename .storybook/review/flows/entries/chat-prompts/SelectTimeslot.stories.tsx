import type { Meta } from '@storybook/react-vite';
import { playgroundStory, storyboardStory } from '../../stage/review-stories.tsx';
import { generatedPathsStory, journeyStory, stateStory } from '../../stage/stories.tsx';
import { inVladivostok, slotTakenThenAnother, withTomorrowFull } from '../time-choice.ts';
import { arrivingDisabled } from './prompt-scene.ts';
import { selectTimeslot } from './select-timeslot.flow.tsx';

export default { title: 'Flows/Select timeslot', tags: ['!autodocs'] } satisfies Meta;

const sent = ['open', 'time', 'confirm'];

export const Playground = playgroundStory(selectTimeslot);
export const Storyboard = storyboardStory(selectTimeslot);

export const Question = stateStory(selectTimeslot, 'asking');
export const QuestionAfterARefusal = stateStory(selectTimeslot, 'asking', {
  via: [...sent, 'setTime:refused'],
  shows: /Не удалось выполнить запрос[^]*8 800 000-00-00[^]*Выбрать дату и время/,
});
export const QuestionAfterAnUnknownResult = stateStory(selectTimeslot, 'asking', {
  via: [...sent, 'setTime:offline', 'hasTime:offline', 'close'],
  shows: /Выбранное время не подтверждено/,
});
export const DayAndTime = { ...stateStory(selectTimeslot, 'time/choosing'), tags: ['visual'] };
export const DayWithNoTime = stateStory(withTomorrowFull(selectTimeslot), 'time/choosing', {
  via: ['open', 'tomorrow'],
  shows: /Доступных интервалов нет, выберите другую дату./,
});
export const Saving = stateStory(selectTimeslot, 'time/saving');
export const LookingForTheResult = stateStory(selectTimeslot, 'time/lookingUp');
export const ResultUnknown = stateStory(selectTimeslot, 'time/unconfirmed');
export const TimeSet = stateStory(selectTimeslot, 'scheduled');
export const TimeSetInVladivostok = {
  ...stateStory(selectTimeslot, 'scheduled', {
    via: [...sent, 'setTime:set'],
    shows: /Назначено на 11 марта, 00:30 по вашему времени \(10 марта, 17:30 МСК\)/,
  }),
  ...inVladivostok,
};
export const ArrivedDisabled = stateStory(arrivingDisabled(selectTimeslot), 'disabled');

export const JourneyTimeChosen = journeyStory(selectTimeslot, [
  ...sent,
  'setTime:set',
  /Назначено на 10 марта, 17:30 МСК/,
]);

export const JourneySlotTaken = journeyStory(selectTimeslot, [
  'open',
  ...slotTakenThenAnother,
  /Назначено на 10 марта, 18:00 МСК/,
]);

export const GeneratedPaths = generatedPathsStory(selectTimeslot);

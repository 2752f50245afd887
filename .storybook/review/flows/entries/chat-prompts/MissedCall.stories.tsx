import type { Meta } from '@storybook/react-vite';
import { playgroundStory, storyboardStory } from '../../stage/review-stories.tsx';
import { generatedPathsStory, journeyStory, stateStory } from '../../stage/stories.tsx';
import { inVladivostok } from '../time-choice.ts';
import { missedCall } from './missed-call.flow.tsx';
import { arrivingDisabled, promptScene } from './prompt-scene.ts';

export default { title: 'Flows/Missed call', tags: ['!autodocs'] } satisfies Meta;

const cancelSent = ['no', 'confirmCancel'];
const withLaterMessage = {
  ...missedCall,
  scene: promptScene('auto', 'Врачу не удалось до вас дозвониться.', ['Простите, не услышала телефон.']),
};

export const Playground = playgroundStory(missedCall);
export const Storyboard = storyboardStory(missedCall);

export const Question = { ...stateStory(missedCall, 'asking'), tags: ['visual'] };
export const QuestionUnderALaterMessage = stateStory(withLaterMessage, 'asking', {
  via: [],
  shows: /Нет\s[^]*не услышала телефон/,
});
export const DayAndTime = stateStory(missedCall, 'time/choosing');
export const TimeChosenInVladivostok = {
  ...stateStory(missedCall, 'time/choosing', { via: ['yes', 'time'], shows: /11 марта, 00:30 по вашему времени/ }),
  ...inVladivostok,
};
export const SlotTaken = stateStory(missedCall, 'time/choosing', {
  via: ['yes', 'time', 'confirm', 'setTime:slotTaken'],
  shows: /Это время уже заняли/,
});
export const Saving = stateStory(missedCall, 'time/saving');
export const LookingForTheResult = stateStory(missedCall, 'time/lookingUp');
export const ResultUnknown = stateStory(missedCall, 'time/unconfirmed');
export const NewTimeSet = stateStory(missedCall, 'scheduled');
export const ConfirmingNo = { ...stateStory(missedCall, 'confirming'), tags: ['visual'] };
export const Cancelling = stateStory(missedCall, 'cancelling');
export const CancellingFailed = stateStory(missedCall, 'confirming', {
  via: [...cancelSent, 'cancelCall:offline'],
  shows: /Нет подключения к интернету/,
});
export const CancellingRefused = stateStory(missedCall, 'asking', {
  via: [...cancelSent, 'cancelCall:refused'],
  shows: /Специалист уже направил Вам ответ в чате[^]*8 800 000-00-00/,
});
export const Cancelled = stateStory(missedCall, 'cancelled');
export const ArrivedDisabled = stateStory(arrivingDisabled(missedCall), 'disabled');

export const JourneyAnsweredYes = journeyStory(missedCall, [
  'yes',
  'time',
  'confirm',
  'setTime:set',
  /Назначено на 10 марта, 17:30 МСК/,
]);

export const JourneyAnsweredNo = journeyStory(missedCall, [
  ...cancelSent,
  'cancelCall:timeout',
  /Превышено время ожидания/,
  'confirmCancel',
  'cancelCall:cancelled',
]);

export const JourneyNoThenSecondThoughts = journeyStory(missedCall, [
  'no',
  'close',
  'yes',
  'time',
  'confirm',
  'setTime:set',
]);

export const GeneratedPaths = generatedPathsStory(missedCall);

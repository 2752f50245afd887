import { sample } from '@medcabinet/api/fixtures';
import type { Meta } from '@storybook/react-vite';
import { playgroundStory, storyboardStory } from '../../stage/review-stories.tsx';
import { generatedPathsStory, journeyStory, stateStory } from '../../stage/stories.tsx';
import { clientCare } from './client-care.flow.tsx';
import { arrivingDisabled, promptScene } from './prompt-scene.ts';

export default { title: 'Flows/Client care', tags: ['!autodocs'] } satisfies Meta;

const underLongText = { ...clientCare, scene: promptScene('admin', sample.LONG_TEXT) };

export const Playground = playgroundStory(clientCare);
export const Storyboard = storyboardStory(clientCare);

export const Question = { ...stateStory(clientCare, 'asking'), tags: ['visual'] };
export const QuestionUnderALongText = stateStory(underLongText, 'asking', { via: [], shows: /третью неделю/ });
export const SendingNo = stateStory(clientCare, 'declining');
export const AnswerNotSent = stateStory(clientCare, 'asking', {
  via: ['no', 'decline:offline'],
  shows: /Нет подключения к интернету/,
});
export const Declined = stateStory(clientCare, 'declined');
export const OnToBooking = stateStory(clientCare, 'toBooking');
export const ArrivedDisabled = stateStory(arrivingDisabled(clientCare), 'disabled');

export const JourneyAnsweredYes = journeyStory(clientCare, ['yes']);

export const JourneyAnsweredNoAtTheSecondTry = journeyStory(clientCare, [
  'no',
  'decline:timeout',
  /Превышено время ожидания/,
  'no',
  'decline:taken',
]);

export const GeneratedPaths = generatedPathsStory(clientCare);

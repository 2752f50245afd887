import type { Meta } from '@storybook/react-vite';
import { playgroundStory, storyboardStory } from '../../stage/review-stories.tsx';
import { generatedPathsStory, journeyStory, stateStory } from '../../stage/stories.tsx';
import { completion } from './completion.flow.tsx';

export default { title: 'Flows/Completion', tags: ['!autodocs'] } satisfies Meta;

const toSaving = ['enterName', 'finish'];

export const Playground = playgroundStory(completion);
export const Storyboard = storyboardStory(completion);

export const Name = { ...stateStory(completion, 'name'), tags: ['visual'] };
export const NameRefused = stateStory(completion, 'name', {
  via: [...toSaving, 'save:nameRefused'],
  shows: /5\sсимволов/,
});
export const TheRest = { ...stateStory(completion, 'details.entering'), tags: ['visual'] };
export const EmailRefused = stateStory(completion, 'details.entering', {
  via: [...toSaving, 'save:emailRefused'],
  shows: /уже привязан к другому аккаунту/,
});
export const Offline = stateStory(completion, 'details.entering', {
  via: [...toSaving, 'save:offline'],
  shows: /Нет подключения к интернету/,
});
export const Saving = stateStory(completion, 'details.saving');
export const Complete = stateStory(completion, 'complete');

export const JourneyFillInLater = journeyStory(completion, ['enterName', 'later', 'save:saved']);

export const JourneyAfterAServerFault = journeyStory(completion, [
  ...toSaving,
  'save:serverFault',
  /На сервере произошла ошибка/,
  'finish',
  'save:saved',
]);

export const GeneratedPaths = generatedPathsStory(completion);

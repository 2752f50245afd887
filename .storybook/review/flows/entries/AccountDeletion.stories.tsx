import type { Meta } from '@storybook/react-vite';
import { playgroundStory, storyboardStory } from '../stage/review-stories.tsx';
import { generatedPathsStory, stateStory } from '../stage/stories.tsx';
import { accountDeletion } from './account-deletion.flow.tsx';

export default { title: 'Flows/Account deletion', tags: ['!autodocs'] } satisfies Meta;

export const Playground = playgroundStory(accountDeletion);
export const Storyboard = storyboardStory(accountDeletion);

export const Warning = stateStory(accountDeletion, 'warning');
export const WrongPassword = stateStory(accountDeletion, 'password.entering', {
  via: ['loadOutlook:loaded', 'goOn', 'enterPassword', 'deleteByPassword:wrong'],
  shows: /Неверный пароль/,
});

export const GeneratedPaths = generatedPathsStory(accountDeletion);

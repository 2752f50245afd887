import type { Meta } from '@storybook/react-vite';
import { playgroundStory, storyboardStory } from '../stage/review-stories.tsx';
import { generatedPathsStory, stateStory } from '../stage/stories.tsx';
import { accountDeletion } from './account-deletion.flow.tsx';

export default { title: 'Flows/Account deletion', tags: ['!autodocs'] } satisfies Meta;

export const Playground = playgroundStory(accountDeletion);
export const Storyboard = storyboardStory(accountDeletion);

export const Loading = stateStory(accountDeletion, 'loading');
export const LoadFailed = stateStory(accountDeletion, 'loadFailed');
export const Warning = stateStory(accountDeletion, 'warning');
export const WrongPassword = stateStory(accountDeletion, 'password.entering', {
  via: ['loadOutlook:loaded', 'goOn', 'enterPassword', 'deleteByPassword:wrong'],
  shows: /Неверный пароль/,
});
export const Deleting = stateStory(accountDeletion, 'password.deleting');
export const Captcha = stateStory(accountDeletion, 'code/solvingCaptcha');
export const CaptchaFailed = stateStory(accountDeletion, 'code/captchaFailed');
export const SendingTheCode = stateStory(accountDeletion, 'code/requesting');
export const CodeNotSent = stateStory(accountDeletion, 'code/notSent');
export const Code = stateStory(accountDeletion, 'code/sent.entering');
export const CheckingTheCode = stateStory(accountDeletion, 'code/sent.confirming');
export const NoAttemptsLeft = stateStory(accountDeletion, 'code/sent.spent');
export const Deleted = stateStory(accountDeletion, 'deleted');
export const Closed = stateStory(accountDeletion, 'closed');

export const GeneratedPaths = generatedPathsStory(accountDeletion);

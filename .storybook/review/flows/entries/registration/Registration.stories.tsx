import type { Meta } from '@storybook/react-vite';
import { playgroundStory, storyboardStory } from '../../stage/review-stories.tsx';
import { generatedPathsStory, journeyStory, stateStory } from '../../stage/stories.tsx';
import { registration } from './registration.flow.tsx';

export default { title: 'Flows/Registration', tags: ['!autodocs'] } satisfies Meta;

const toCode = ['consent', 'solveCaptcha:solved', 'requestCode:sent'];
const withNoDocuments = { ...registration, scene: { ...registration.scene, config: {} } };

export const Playground = playgroundStory(registration);
export const Storyboard = storyboardStory(registration);

export const Consent = { ...stateStory(registration, 'consent'), tags: ['visual'] };
export const ConsentWithNoDocuments = stateStory(withNoDocuments, 'consent', {
  via: [],
  shows: /Даю согласие на обработку персональных данных\n/,
});
export const Captcha = stateStory(registration, 'code/solvingCaptcha');
export const CaptchaFailed = stateStory(registration, 'code/captchaFailed');
export const SendingTheCode = stateStory(registration, 'code/requesting');
export const CodeNotSent = stateStory(registration, 'code/notSent');
export const Code = stateStory(registration, 'code/sent.entering');
export const CheckingTheCode = stateStory(registration, 'code/sent.confirming');
export const NoAttemptsLeft = stateStory(registration, 'code/sent.spent');
export const PhoneTaken = stateStory(registration, 'phoneTaken');
export const BackToTheSignIn = stateStory(registration, 'toLogin');
export const Registered = stateStory(registration, 'registered');

export const JourneyWithOneWrongCode = journeyStory(registration, [
  ...toCode,
  'enterCode',
  'confirmCode:wrong',
  /Неверный код. Осталось 2 попытки/,
  'enterCode',
  'confirmCode:right',
]);

export const JourneyReplyToTheCodeIsLost = journeyStory(registration, [
  ...toCode,
  'enterCode',
  'confirmCode:timeout',
  'enterCode',
  'confirmCode:taken',
  'backToLogin',
]);

export const GeneratedPaths = generatedPathsStory(registration);

import type { Meta } from '@storybook/react-vite';
import { playgroundStory, storyboardStory } from '../stage/review-stories.tsx';
import { generatedPathsStory, stateStory } from '../stage/stories.tsx';
import { staffSignIn } from './staff-sign-in.flow.tsx';

export default { title: 'Flows/Staff sign in', tags: ['!autodocs'] } satisfies Meta;

const afterCode = (outcome: string) => ['enterPassword', 'checkPassword:enrolled', 'enterCode', `checkCode:${outcome}`];

export const Playground = playgroundStory(staffSignIn);
export const Storyboard = storyboardStory(staffSignIn);

export const Password = stateStory(staffSignIn, 'password');
export const CheckingThePassword = stateStory(staffSignIn, 'checkingPassword');
export const Enrolment = stateStory(staffSignIn, 'code', {
  via: ['enterPassword', 'checkPassword:firstTime'],
  shows: /GEZD\s+GNBV\s+GY3T\s+QOJQ/,
});
export const Code = stateStory(staffSignIn, 'code');
export const CheckingTheCode = stateStory(staffSignIn, 'checkingCode');
export const WrongCode = stateStory(staffSignIn, 'code', { via: afterCode('wrong'), shows: /Неверный код/ });
export const TooManyCodes = stateStory(staffSignIn, 'code', { via: afterCode('tooMany'), shows: /через 14\sмин/ });
export const TookTooLong = stateStory(staffSignIn, 'password', { via: afterCode('tooLate'), shows: /пароль ещё раз/ });
export const SignedIn = stateStory(staffSignIn, 'signedIn');

export const GeneratedPaths = generatedPathsStory(staffSignIn);

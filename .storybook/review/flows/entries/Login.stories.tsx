import type { Meta } from '@storybook/react-vite';
import { generatedPathsStory, journeyStory, stateStory } from '../stage/stories.tsx';
import { login } from './login.flow.tsx';

export default { title: 'Flows/Login', tags: ['!autodocs'] } satisfies Meta;

const toCode = ['phoneForSms', 'isRegistered:yes', 'requestCode:sent'];

export const Phone = { ...stateStory(login, 'phone.entering'), tags: ['visual'] };
export const CheckingThePhone = stateStory(login, 'phone.checking');
export const UnknownPhone = stateStory(login, 'unknownPhone');
export const SendingTheCode = stateStory(login, 'code/requesting');
export const CodeNotSent = stateStory(login, 'code/notSent');
export const Code = stateStory(login, 'code/sent.entering');
export const CheckingTheCode = stateStory(login, 'code/sent.confirming');
export const NoAttemptsLeft = stateStory(login, 'code/sent.spent');
export const Password = stateStory(login, 'password.entering');
export const CheckingThePassword = stateStory(login, 'password.checking');
export const SignedIn = stateStory(login, 'signedIn');

export const JourneyWrongCodeUntilNoAttemptsAreLeft = journeyStory(login, [
  ...toCode,
  'enterCode',
  'confirmCode:wrong',
  /Неверный код. Осталось 2 попытки/,
  'enterCode',
  'confirmCode:lastTry',
  /Осталась 1 попытка/,
  'enterCode',
  'confirmCode:spent',
  /Новый код можно запросить через 5:00/,
  'wait:300',
  'resendCode',
  'requestCode:sent',
  'enterCode',
  'confirmCode:right',
]);

export const GeneratedPaths = generatedPathsStory(login);

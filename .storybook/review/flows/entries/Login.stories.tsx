import type { Meta } from '@storybook/react-vite';
import type { Flow } from '../model/flow.ts';
import { playgroundStory, storyboardStory } from '../stage/review-stories.tsx';
import { generatedPathsStory, journeyStory, stateStory } from '../stage/stories.tsx';
import { wrongCodeUntilSpent } from './code-confirmation.ts';
import { login } from './login.flow.tsx';

export default { title: 'Flows/Login', tags: ['!autodocs'] } satisfies Meta;

const toCode = ['phoneForSms', 'isRegistered:yes', 'requestCode:sent'];
const toPassword = ['phoneForPassword', 'isRegistered:yes'];

const inScene = (scene: Partial<Flow['scene']>): Flow => ({ ...login, scene: { ...login.scene, ...scene } });
const demo = inScene({ config: { demo: true } });
const documents = [
  { title: 'Пользовательское соглашение', url: 'https://example.org/terms' },
  { title: 'Политика обработки персональных данных', url: 'https://example.org/privacy' },
];

export const Playground = playgroundStory(login);
export const Storyboard = storyboardStory(login);

export const Phone = { ...stateStory(login, 'phone.entering'), tags: ['visual'] };
export const PhoneWithPolicyDocuments = stateStory(inScene({ config: { documents } }), 'phone.entering', {
  via: [],
  shows: /вы принимаете условия документов: Пользовательское соглашение/,
});
export const PhoneAfterTheSessionExpired = stateStory(inScene({ session: 'expired' }), 'phone.entering', {
  via: [],
  shows: /Ваша сессия истекла/,
});
export const PhoneInTheDemo = stateStory(demo, 'phone.entering', { via: [], shows: /Демоверсия[^]*demo-patient/ });
export const PhoneWhileOffline = stateStory(login, 'phone.entering', {
  via: ['phoneForSms', 'isRegistered:offline'],
  shows: /Нет подключения к интернету/,
});
export const CheckingThePhone = stateStory(login, 'phone.checking');
export const Captcha = stateStory(login, 'code/solvingCaptcha');
export const CaptchaFailed = stateStory(login, 'code/captchaFailed');
export const SendingTheCode = stateStory(login, 'code/requesting');
export const CodeNotSent = stateStory(login, 'code/notSent');
export const Code = stateStory(login, 'code/sent.entering');
export const CodeInTheDemo = stateStory(demo, 'code/sent.entering', { via: toCode, shows: /Код для входа: 0427/ });
export const CodeAlreadySent = stateStory(login, 'code/sent.entering', {
  via: ['phoneForSms', 'isRegistered:yes', 'requestCode:alreadySent'],
  shows: /Код уже отправлен[^]*через 4:00/,
});
export const WrongCode = stateStory(login, 'code/sent.entering', {
  via: [...toCode, 'enterCode', 'confirmCode:wrong'],
  shows: /Неверный код. Осталось 2 попытки/,
});
export const CheckingTheCode = stateStory(login, 'code/sent.confirming');
export const NoAttemptsLeft = stateStory(login, 'code/sent.spent');
export const Password = stateStory(login, 'password.entering');
export const WrongPassword = stateStory(login, 'password.entering', {
  via: [...toPassword, 'enterPassword', 'checkPassword:wrong'],
  shows: /Неверный логин или пароль/,
});
export const CheckingThePassword = stateStory(login, 'password.checking');
export const OnToRestore = stateStory(login, 'toRestore');
export const OnToRegistration = stateStory(login, 'toRegistration');
export const SignedIn = stateStory(login, 'signedIn');

export const JourneyBySms = journeyStory(login, [...toCode, /через 5:00/, 'enterCode', 'confirmCode:right']);

export const JourneyWrongPasswordThenSms = journeyStory(login, [
  ...toPassword,
  'enterPassword',
  'checkPassword:wrong',
  /Неверный логин или пароль/,
  'useCode',
  'requestCode:sent',
  'enterCode',
  'confirmCode:right',
]);

export const JourneyKazakhNumberWithAFailingCaptcha = journeyStory(login, [
  'kazakhPhoneForSms',
  'isRegistered:yes',
  /\+7\(701\)123-4567/,
  'solveCaptcha:failed',
  'resendCode',
  'solveCaptcha:offline',
  /СМС не отправлено. Нет подключения/,
  'usePassword',
  'enterPassword',
  'checkPassword:right',
]);

export const JourneyBackAndForthSendsOneSms = journeyStory(login, [
  ...toCode,
  'changePhone',
  'wait:100',
  'phoneForSms',
  'isRegistered:yes',
  /Код уже отправлен[^]*через 3:20/,
  'enterCode',
  'confirmCode:right',
]);

export const JourneyWrongCodeUntilNoAttemptsAreLeft = journeyStory(login, [...toCode, ...wrongCodeUntilSpent]);

export const GeneratedPaths = generatedPathsStory(login);

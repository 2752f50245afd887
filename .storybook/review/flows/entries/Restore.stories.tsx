import type { Meta, StoryObj } from '@storybook/react-vite';
import { screen } from 'storybook/test';
import type { Flow } from '../model/flow.ts';
import { expectShown } from '../stage/drive.ts';
import { fill, inTurn, press } from '../stage/gestures.ts';
import { playgroundStory, storyboardStory } from '../stage/review-stories.tsx';
import { generatedPathsStory, journeyStory, stateStory } from '../stage/stories.tsx';
import { wrongCodeUntilSpent } from './code-confirmation.ts';
import { restore } from './restore.flow.tsx';

export default { title: 'Flows/Restore', tags: ['!autodocs'] } satisfies Meta;

const toCode = ['enterPhone', 'requestCode:sent'];
const toPassword = [...toCode, 'enterCode', 'confirmCode:right'];
const saveAndSignIn = ['savePassword', 'savePassword:saved', 'signIn:done'];

const email = 'anna.sergeevna.demidova-preobrazhenskaya.1958@registratura.poliklinika.example.org';
const withLongEmail: Flow = {
  ...restore,
  moves: { ...restore.moves, enterEmail: { label: 'Enter a long address', event: { type: 'SUBMIT_EMAIL', email } } },
};

/** A form that refuses what is typed into it, so that the machine hears nothing. */
function refusedInput(stateKey: string, gesture: ReturnType<typeof inTurn>, shows: RegExp): StoryObj {
  const story = stateStory(restore, stateKey);
  return {
    ...story,
    play: async (context) => {
      await gesture({ screen, user: context.userEvent });
      await expectShown(shows);
      await story.play?.(context);
    },
  };
}

export const Playground = playgroundStory(restore);
export const Storyboard = storyboardStory(restore);

export const Phone = { ...stateStory(restore, 'phone'), tags: ['visual'] };
export const UnknownPhone = stateStory(restore, 'unknownPhone');
export const Email = stateStory(restore, 'email');
export const MistypedEmail = refusedInput(
  'email',
  inTurn(fill('E-mail', 'anna@example'), press('Получить код')),
  /Неверный формат электронной почты/,
);
export const Captcha = stateStory(restore, 'code/solvingCaptcha');
export const CaptchaFailed = stateStory(restore, 'code/captchaFailed');
export const SendingTheCode = stateStory(restore, 'code/requesting');
export const CodeNotSent = stateStory(restore, 'code/notSent');
export const Code = stateStory(restore, 'code/sent.entering');
export const CodeTooShort = refusedInput(
  'code/sent.entering',
  inTurn(fill('Код', '042'), press('Далее')),
  /Не меньше 4 символов/,
);
export const CodeForALongEmail = stateStory(withLongEmail, 'code/sent.entering', {
  via: ['useEmail', 'enterEmail', 'requestCode:sent'],
  shows: /Если адрес anna\S+ зарегистрирован/,
});
export const CodeAfterTheTimer = stateStory(restore, 'code/sent.entering', {
  via: [...toCode, 'wait:300'],
  shows: /Отправить код ещё раз/,
});
export const WrongCode = stateStory(restore, 'code/sent.entering', {
  via: [...toCode, 'enterCode', 'confirmCode:wrong'],
  shows: /Неверный код. Осталось 2 попытки/,
});
export const CheckingTheCode = stateStory(restore, 'code/sent.confirming');
export const NoAttemptsLeft = stateStory(restore, 'code/sent.spent');
export const ServerNamesALongerWait = stateStory(restore, 'code/sent.spent', {
  via: [...toCode, 'enterCode', 'confirmCode:lockedOut', 'wait:300'],
  shows: /Новый код можно запросить через 5:00/,
});
export const NewPassword = { ...stateStory(restore, 'password.entering'), tags: ['visual'] };
export const PasswordsDiffer = refusedInput(
  'password.entering',
  inTurn(fill('Новый пароль', 'липовый чай'), fill('Повторите пароль', 'липовый чай '), press('Сохранить')),
  /Пароли не совпадают/,
);
export const PasswordTooCommon = stateStory(restore, 'password.entering', {
  via: [...toPassword, 'savePassword', 'savePassword:tooCommon'],
  shows: /слишком легко угадать/,
});
export const SavingThePassword = stateStory(restore, 'password.saving');
export const CodeRanOutBeforeSaving = stateStory(restore, 'tooLate');
export const SigningIn = stateStory(restore, 'signingIn');
export const AutomaticSignInFailed = stateStory(restore, 'notSignedIn');
export const BackToLogin = stateStory(restore, 'toLogin');
export const SignedIn = stateStory(restore, 'signedIn');

export const JourneyByPhone = journeyStory(restore, [...toPassword, ...saveAndSignIn]);

export const JourneyLostSimThenByEmail = journeyStory(restore, [
  /Потеряли сим-карту[^]*8 800 000-00-00/,
  'useEmail',
  'enterEmail',
  'requestCode:sent',
  'enterCode',
  'confirmCode:right',
  ...saveAndSignIn,
]);

export const JourneyUnknownEmailLooksLikeAKnownOne = journeyStory(restore, [
  'useEmail',
  'enterEmail',
  'requestCode:unknown',
  /Если адрес anna@example.org зарегистрирован[^]*«Спам».\s+Код\s[^]*через 5:00/,
]);

export const JourneyWrongCodeUntilNoAttemptsAreLeft = journeyStory(restore, [...toCode, ...wrongCodeUntilSpent]);

export const JourneyPasswordChangedButSignInFails = journeyStory(restore, [
  ...toPassword,
  'savePassword',
  'savePassword:saved',
  'signIn:timeout',
  /Новый пароль уже действует/,
  'backToLogin',
]);

export const GeneratedPaths = generatedPathsStory(restore);

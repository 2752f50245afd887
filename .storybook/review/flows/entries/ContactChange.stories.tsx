import { answer, calls, sample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { screen } from 'storybook/test';
import { refusal, type Flow } from '../model/flow.ts';
import { expectShown } from '../stage/drive.ts';
import { fill, inTurn, press } from '../stage/gestures.ts';
import { playgroundStory, storyboardStory } from '../stage/review-stories.tsx';
import { generatedPathsStory, journeyStory, stateStory } from '../stage/stories.tsx';
import { wrongCodeUntilSpent } from './code-confirmation.ts';
import { contactChange } from './contact-change.flow.tsx';

export default { title: 'Flows/Contact change', tags: ['!autodocs'] } satisfies Meta;

const toCode = ['enterContact', 'requestCode:sent'];
const confirm = ['enterCode', 'confirmCode:right'];

function byEmail(contact: string): Flow {
  const perform = inTurn(fill(/^(Новый адрес|Адрес почты)$/, contact), press('Продолжить'));
  const { moves, outcomes } = contactChange;
  const taken = refusal('The address belongs to another account', 'invalid', 'emailLinkedElsewhere');
  return {
    ...contactChange,
    input: { channel: 'email' },
    moves: {
      ...moves,
      enterContact: { label: 'Enter an address', event: { type: 'SUBMIT_CONTACT', contact }, perform },
    },
    outcomes: { ...outcomes, requestCode: { ...outcomes.requestCode, taken } },
  };
}

const emailChange = byEmail('анна@почта.рф');
const longEmailChange = byEmail('anna.sergeevna.demidova-preobrazhenskaya.1958@registratura.poliklinika.example.org');

const emailConfirmation: Flow = {
  ...emailChange,
  input: { channel: 'email', suggested: 'anna@example.org' },
  scene: {
    ...emailChange.scene,
    replies: [answer(calls.profile, { ...sample.patient, email: 'anna@example.org', is_email_confirmed: false })],
  },
};

export const Playground = playgroundStory(contactChange);
export const Storyboard = storyboardStory(contactChange);

export const NewNumber = stateStory(contactChange, 'contact', { via: [], shows: /Сейчас вы входите по номеру/ });
export const CurrentNumber: StoryObj = {
  ...NewNumber,
  play: async ({ userEvent }) => {
    await expectShown(/Сейчас вы входите по номеру/);
    await inTurn(fill('Новый номер', '+7 900 000-00-01'), press('Продолжить'))({ screen, user: userEvent });
    await expectShown(/Это ваш текущий номер/);
  },
};
export const NumberOfAnotherAccount = stateStory(contactChange, 'contact', {
  via: ['enterContact', 'requestCode:taken'],
  shows: /номер телефона уже привязан к другому аккаунту/,
});
export const Captcha = stateStory(contactChange, 'code/solvingCaptcha');
export const CaptchaFailed = stateStory(contactChange, 'code/captchaFailed');
export const SendingTheCode = stateStory(contactChange, 'code/requesting');
export const CodeNotSent = stateStory(contactChange, 'code/notSent');
export const Code = {
  ...stateStory(contactChange, 'code/sent.entering', { via: toCode, shows: /через 5:00/ }),
  tags: ['visual'],
};
export const CheckingTheCode = stateStory(contactChange, 'code/sent.confirming');
export const NoAttemptsLeft = stateStory(contactChange, 'code/sent.spent');
export const Saved = stateStory(contactChange, 'saved');
export const Closed = stateStory(contactChange, 'closed');

export const NewEmail = stateStory(emailChange, 'contact', { via: [], shows: /Сейчас ваш адрес/ });
export const UnconfirmedEmail = stateStory(emailConfirmation, 'contact', {
  via: [],
  shows: /Подтвердить электронную почту/,
});
export const EmailOfAnotherAccount = stateStory(emailChange, 'contact', {
  via: ['enterContact', 'requestCode:taken'],
  shows: /адрес электронной почты уже привязан/,
});
export const CodeForALongEmail = stateStory(longEmailChange, 'code/sent.entering', { via: toCode, shows: /«Спам»/ });

export const JourneyNewNumber = journeyStory(contactChange, [...toCode, ...confirm, /Теперь входите/, 'close']);

export const JourneyKazakhNumber = journeyStory(contactChange, [
  'enterKazakhPhone',
  'solveCaptcha:solved',
  'requestCode:sent',
  ...confirm,
]);

export const JourneyNewEmail = journeyStory(emailChange, [...toCode, ...confirm, /анна@почта.рф подтверждён/]);

export const JourneyWrongCodeUntilNoAttemptsAreLeft = journeyStory(contactChange, [...toCode, ...wrongCodeUntilSpent]);

export const JourneyNumberTakenWhileTheCodeWasOnItsWay = journeyStory(contactChange, [
  ...toCode,
  'enterCode',
  'confirmCode:taken',
  /уже привязан к другому аккаунту/,
]);

export const GeneratedPaths = generatedPathsStory(contactChange);

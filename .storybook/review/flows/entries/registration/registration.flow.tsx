import { createRegistrationMachine } from '@medcabinet/flows';
import { RegistrationScreen } from '../../../../../apps/cabinet/src/registration/RegistrationScreen.tsx';
import { FROZEN_NOW } from '../../../../frozen-now.ts';
import { defineFlow, refusal } from '../../model/flow.ts';
import { click, fill, inTurn, press } from '../../stage/gestures.ts';
import {
  codeLooks,
  codeOutcomes,
  codeStanding,
  KAZAKH_PHONE,
  resendCode,
  RUSSIAN_PHONE,
} from '../code-confirmation.ts';

const documents = [
  { title: 'Пользовательское соглашение', url: 'https://example.org/terms' },
  { title: 'Политика обработки персональных данных', url: 'https://example.org/privacy' },
];

const onItsWay = { resendAt: FROZEN_NOW + 240_000, isSpent: false, wasSent: true, isResumed: true };

const taken = refusal('The phone has an account after all', 'invalid', 'phoneAlreadyRegistered');

export const registration = defineFlow({
  id: 'registration',
  title: 'Registration',
  summary: 'A newcomer with a Kazakh phone gives her consent and opens an account by an SMS code.',
  createMachine: ({ pending, now }) =>
    createRegistrationMachine({ now, solveCaptcha: pending, requestCode: pending, confirmCode: pending }),
  input: { phone: KAZAKH_PHONE },
  scene: { path: '/auth', session: 'visitor', config: { documents } },
  render: (props) => <RegistrationScreen {...props} />,

  moves: {
    consent: {
      label: 'Give consent',
      event: { type: 'CONSENT' },
      perform: inTurn(click('checkbox', /^Даю согласие/), press('Зарегистрироваться')),
    },
    enterCode: { label: 'Enter a code', event: { type: 'SUBMIT_CODE', code: '0427' }, perform: fill('Код', '0427') },
    resendCode,
    backToLogin: {
      label: 'Go back to the sign-in',
      event: { type: 'BACK_TO_LOGIN' },
      perform: press(/Изменить номер|Перейти ко входу/),
    },
    reload: {
      label: 'Come back after a reload, with a code on its way to a Russian phone',
      event: { type: 'RESUME', phone: RUSSIAN_PHONE, sentCodes: { [RUSSIAN_PHONE]: onItsWay } },
    },
  },

  outcomes: {
    ...codeOutcomes,
    requestCode: { ...codeOutcomes.requestCode, taken },
    confirmCode: { ...codeOutcomes.confirmCode, taken },
  },

  looks: {
    consent: {
      title: 'Consent',
      shows: /Вы указали \+7[^]*Пользователь не обнаружен в системе. Пройдите регистрацию/,
    },
    ...codeLooks,
    phoneTaken: { title: 'Phone taken', shows: /Пользователь с таким номером телефона уже существует/ },
    toLogin: { title: 'Back to the sign-in', shows: /Возвращаемся ко входу/ },
    registered: { title: 'Registered', shows: /Открываем анкету/ },
  },

  situation: (snapshot) => {
    const { phone, sentCodes } = snapshot.context;
    return snapshot.matches('code') && [phone, codeStanding(sentCodes[phone])];
  },
});

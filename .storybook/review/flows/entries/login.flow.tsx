import { createLoginMachine } from '@medcabinet/flows';
import { LoginScreen } from '../../../../apps/cabinet/src/auth/LoginScreen.tsx';
import { defineFlow, refusal } from '../model/flow.ts';
import { fill, inTurn, press } from '../stage/gestures.ts';
import { codeLooks, codeOutcomes, codeStanding, KAZAKH_PHONE, resendCode, RUSSIAN_PHONE } from './code-confirmation.ts';

const phone = { type: 'SUBMIT_PHONE', phone: RUSSIAN_PHONE, isBorrowedDevice: false } as const;
const typePhone = fill('Телефон', '+7 900 000-00-01');

export const login = defineFlow({
  id: 'login',
  title: 'Login',
  summary: 'A patient signs in with her phone, by an SMS code or by her password.',
  createMachine: ({ pending, now }) =>
    createLoginMachine({
      now,
      isRegistered: pending,
      requestCode: pending,
      confirmCode: pending,
      checkPassword: pending,
      solveCaptcha: pending,
    }),
  scene: { path: '/auth', session: 'visitor' },
  render: (props) => <LoginScreen {...props} />,

  moves: {
    phoneForSms: {
      label: 'Enter the phone and ask for an SMS',
      event: { ...phone, method: 'code' },
      perform: inTurn(typePhone, press('Продолжить по СМС')),
    },
    phoneForPassword: {
      label: 'Enter the phone and choose the password',
      event: { ...phone, method: 'password' },
      perform: inTurn(typePhone, press('Продолжить по паролю')),
    },
    kazakhPhoneForSms: {
      label: 'Enter a Kazakh phone and ask for an SMS',
      event: { ...phone, phone: KAZAKH_PHONE, method: 'code' },
      perform: inTurn(fill('Телефон', '+7 701 123-45-67'), press('Продолжить по СМС')),
    },
    enterCode: { label: 'Enter a code', event: { type: 'SUBMIT_CODE', code: '0427' }, perform: fill('Код', '#0427') },
    resendCode,
    enterPassword: {
      label: 'Enter a password',
      event: { type: 'SUBMIT_PASSWORD', password: 'demo-patient' },
      perform: inTurn(fill('Пароль', 'demo-patient'), press('Далее')),
    },
    useCode: { label: 'Switch to SMS', event: { type: 'USE_CODE' }, perform: press('Войти по СМС') },
    usePassword: {
      label: 'Switch to the password',
      event: { type: 'USE_PASSWORD' },
      perform: press('Войти по паролю'),
    },
    changePhone: { label: 'Change the phone', event: { type: 'CHANGE_PHONE' }, perform: press('Изменить номер') },
    forgotPassword: {
      label: 'Forget the password',
      event: { type: 'FORGOT_PASSWORD' },
      perform: press('Забыли пароль?'),
    },
  },

  outcomes: {
    isRegistered: {
      yes: { label: 'The phone is known', gives: true },
      no: { label: 'The phone is unknown', gives: false },
      tooMany: refusal('Too many checks', 'tooManyRequests'),
    },
    ...codeOutcomes,
    checkPassword: {
      right: { label: 'The password is right', gives: 'token' },
      wrong: refusal('Wrong password', 'invalid', 'wrongCredentials'),
      tooMany: refusal('Too many attempts', 'tooManyRequests'),
    },
  },

  looks: {
    'phone.entering': { title: 'Phone', shows: /Укажите телефон/ },
    'phone.checking': { title: 'Checking the phone', shows: /Укажите телефон/ },
    ...codeLooks,
    'password.entering': { title: 'Password', shows: /Введите пароль/ },
    'password.checking': { title: 'Checking the password', shows: /Введите пароль/ },
    toRestore: { title: 'On to restore', shows: /Открываем восстановление пароля/ },
    toRegistration: { title: 'On to registration', shows: /Открываем регистрацию/ },
    signedIn: { title: 'Signed in', shows: /Открываем кабинет/ },
  },

  situation: (snapshot) => {
    const { phone: entered, method, sentCodes } = snapshot.context;
    if (snapshot.status === 'done') return undefined;
    const isChecking = snapshot.matches({ phone: 'checking' });
    return [
      isChecking && method,
      isChecking && entered,
      snapshot.matches('code') || snapshot.matches('password') ? codeStanding(sentCodes[entered]) : false,
    ];
  },
});

import { createLoginMachine } from '@medcabinet/flows';
import { LoginScreen } from '../../../../apps/cabinet/src/auth/LoginScreen.tsx';
import { defineFlow, refusal } from '../model/flow.ts';
import { fill, inTurn, press } from '../stage/gestures.ts';

const phone = { type: 'SUBMIT_PHONE', phone: '79000000001', isBorrowedDevice: false } as const;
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
    enterCode: { label: 'Enter a code', event: { type: 'SUBMIT_CODE', code: '0427' }, perform: fill('Код', '#0427') },
    resendCode: {
      label: 'Ask for another code',
      event: { type: 'RESEND_CODE' },
      perform: press('Отправить код ещё раз'),
    },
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
  },

  outcomes: {
    isRegistered: {
      yes: { label: 'The phone is known', gives: true },
      no: { label: 'The phone is unknown', gives: false },
      tooMany: refusal('Too many checks', 'tooManyRequests'),
    },
    requestCode: {
      sent: { label: 'The code is sent', gives: {} },
      alreadySent: refusal('A code was sent a minute ago', 'tooManyRequests', 'codeAlreadySent', {
        retryAfterSeconds: 240,
      }),
      failed: refusal('The SMS cannot be sent', 'refused', 'codeRequestFailed'),
    },
    confirmCode: {
      right: { label: 'The code is right', gives: 'token' },
      wrong: refusal('Wrong code, two attempts left', 'invalid', 'wrongCode', { attemptsLeft: 2 }),
      lastTry: refusal('Wrong code, one attempt left', 'invalid', 'wrongCode', { attemptsLeft: 1 }),
      spent: refusal('No attempts left', 'invalid', 'codeExpired', { attemptsLeft: 0 }),
    },
    checkPassword: {
      right: { label: 'The password is right', gives: 'token' },
      wrong: refusal('Wrong password', 'invalid', 'wrongCredentials'),
      tooMany: refusal('Too many attempts', 'tooManyRequests'),
    },
  },

  looks: {
    'phone.entering': { title: 'Phone', shows: /Укажите телефон/ },
    'phone.checking': { title: 'Checking the phone', shows: /Укажите телефон/ },
    unknownPhone: { title: 'Unknown phone', shows: /Пользователь с таким номером не найден/ },
    'code/requesting': { title: 'Sending the code', shows: /Отправляем код/ },
    'code/notSent': { title: 'Code not sent', shows: /Отправить код ещё раз/ },
    'code/sent.entering': { title: 'Code', shows: /Код из СМС[^]*Войти\s/ },
    'code/sent.confirming': { title: 'Checking the code', shows: /Код из СМС/ },
    'code/sent.spent': { title: 'No attempts left', shows: /Код не действителен/ },
    'password.entering': { title: 'Password', shows: /Введите пароль/ },
    'password.checking': { title: 'Checking the password', shows: /Введите пароль/ },
    signedIn: { title: 'Signed in', shows: /Открываем кабинет/ },
  },

  situation: (snapshot) => snapshot.matches({ phone: 'checking' }) && snapshot.context.method,
});

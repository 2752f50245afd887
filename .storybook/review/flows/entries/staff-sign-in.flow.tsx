import { createStaffSignInMachine } from '@medcabinet/flows';
import { SignInScreen } from '../../../../apps/desk/src/auth/SignInScreen.tsx';
import { defineFlow, refusal } from '../model/flow.ts';
import { fill, inTurn, press } from '../stage/gestures.ts';

const [login, password] = ['orlova@example.org', 'лиловый стетоскоп'];
const key = 'GEZDGNBVGY3TQOJQMFRGGZDFMZTWQ2LK';
const uri = `otpauth://totp/cabinet.example.org:orlova%40example.org?issuer=cabinet.example.org&secret=${key}`;
const challenge = { login, ticket: 'ticket' };

const refusedCode = (label: string, code: string) => refusal(label, 'invalid', undefined, { fields: { code } });

export const staffSignIn = defineFlow({
  id: 'staff-sign-in',
  title: 'Staff sign in',
  summary: 'A doctor opens the desk with her password and a code from an authenticator app, which she sets up once.',
  createMachine: ({ pending }) => createStaffSignInMachine({ checkPassword: pending, checkCode: pending }),
  scene: { path: '/', session: 'visitor' },
  render: (props) => <SignInScreen {...props} />,

  moves: {
    enterPassword: {
      label: 'Enter the address and the password',
      event: { type: 'SUBMIT_PASSWORD', login, password },
      perform: inTurn(fill('Электронная почта', login), fill('Пароль', password), press('Войти')),
    },
    enterCode: {
      label: 'Enter a code',
      event: { type: 'SUBMIT_CODE', code: '042719' },
      perform: fill('Код из приложения', '042719'),
    },
    back: { label: 'Go back', event: { type: 'BACK' }, perform: press('Назад') },
    resume: { label: 'Reload the page while a code is awaited', event: { type: 'RESUME', challenge } },
  },

  outcomes: {
    checkPassword: {
      enrolled: { label: 'Her app is set up', gives: challenge },
      firstTime: { label: 'Her first sign-in', gives: { ...challenge, enrolment: { key, uri } } },
      enough: { label: 'The demo asks for no code', gives: undefined },
      wrong: refusal('Wrong password', 'invalid', 'wrongCredentials'),
    },
    checkCode: {
      right: { label: 'The code is right', gives: undefined },
      wrong: refusedCode('Wrong code', 'Неверный код. Проверьте, что время на телефоне задано автоматически.'),
      used: refusedCode('The code was used', 'Этот код уже использован. Дождитесь в приложении следующего.'),
      tooMany: refusal('Too many wrong codes', 'tooManyRequests', undefined, { retryAfterSeconds: 840 }),
      tooLate: refusal('She took too long', 'conflict', undefined, {
        message: 'Вход не был завершён. Введите пароль ещё раз.',
      }),
    },
  },

  looks: {
    password: { title: 'Password', shows: /Вход для сотрудников/ },
    checkingPassword: { title: 'Checking the password', shows: /Вход для сотрудников/ },
    code: { title: 'Code', shows: /Код из приложения/ },
    checkingCode: { title: 'Checking the code', shows: /Код из приложения/ },
    signedIn: { title: 'Signed in', shows: /Вы вошли/ },
  },

  situation: ({ context }) => context.challenge?.enrolment !== undefined,
});

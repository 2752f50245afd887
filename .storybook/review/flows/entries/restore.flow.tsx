import { createRestoreMachine, type RestoreSnapshot } from '@medcabinet/flows';
import { RestoreScreen } from '../../../../apps/cabinet/src/auth/restore/RestoreScreen.tsx';
import { defineFlow, refusal } from '../model/flow.ts';
import { fill, inTurn, press } from '../stage/gestures.ts';
import { codeLooks, codeOutcomes, codeStanding, KAZAKH_PHONE, resendCode, RUSSIAN_PHONE } from './code-confirmation.ts';

const EMAIL = 'anna@example.org';
const PASSWORD = 'липовый чай в пять';

function situation(snapshot: RestoreSnapshot) {
  const { channel, phone, sentCodes } = snapshot.context;
  const isOnTheWayToACode = snapshot.matches('phone') || snapshot.matches('code');
  return [
    snapshot.matches('code') && channel,
    isOnTheWayToACode && channel === 'sms' && codeStanding(sentCodes[phone]),
  ];
}

export const restore = defineFlow({
  id: 'restore',
  title: 'Restore',
  summary: 'A patient who has forgotten her password gets a code by SMS or e-mail, sets a new one and is signed in.',
  createMachine: ({ pending, now }) =>
    createRestoreMachine({
      now,
      solveCaptcha: pending,
      requestCode: pending,
      confirmCode: pending,
      savePassword: pending,
      signIn: pending,
    }),
  input: { progress: { phone: RUSSIAN_PHONE, method: 'password', isBorrowedDevice: false, sentCodes: {} } },
  scene: { path: '/auth', session: 'visitor' },
  render: (props) => <RestoreScreen {...props} />,

  moves: {
    enterPhone: {
      label: 'Ask for a code by SMS',
      event: { type: 'SUBMIT_PHONE', phone: RUSSIAN_PHONE },
      perform: inTurn(fill('Телефон', '+7 900 000-00-01'), press('Получить код')),
    },
    enterKazakhPhone: {
      label: 'Ask for a code to a Kazakh phone',
      event: { type: 'SUBMIT_PHONE', phone: KAZAKH_PHONE },
      perform: inTurn(fill('Телефон', '+7 701 123-45-67'), press('Получить код')),
    },
    enterEmail: {
      label: 'Ask for a code by e-mail',
      event: { type: 'SUBMIT_EMAIL', email: EMAIL },
      perform: inTurn(fill('E-mail', EMAIL), press('Получить код')),
    },
    enterCode: {
      label: 'Enter a code',
      event: { type: 'SUBMIT_CODE', code: '004271' },
      perform: inTurn(fill('Код', '#004 271'), press('Далее')),
    },
    resendCode,
    savePassword: {
      label: 'Enter a new password twice',
      event: { type: 'SAVE_PASSWORD', password: PASSWORD },
      perform: inTurn(fill('Новый пароль', PASSWORD), fill('Повторите пароль', PASSWORD), press('Сохранить')),
    },
    useEmail: {
      label: 'Go to the e-mail form',
      event: { type: 'USE_EMAIL' },
      perform: press(/Восстановить через E-mail|Изменить адрес/),
    },
    usePhone: {
      label: 'Go to the phone form',
      event: { type: 'USE_PHONE' },
      perform: press(/Восстановить по телефону|Изменить номер/),
    },
    backToLogin: {
      label: 'Go back to signing in',
      event: { type: 'BACK_TO_LOGIN' },
      perform: press(/Вернуться ко входу|Войти с новым паролем/),
    },
  },

  outcomes: {
    ...codeOutcomes,
    requestCode: {
      ...codeOutcomes.requestCode,
      unknown: refusal('No account has this phone or address', 'notFound', 'phoneNotRegistered'),
    },
    savePassword: {
      saved: { label: 'The password is saved', gives: PASSWORD },
      tooCommon: refusal('The password is too common', 'invalid', undefined, {
        fields: { password: 'Этот пароль слишком легко угадать. Придумайте другой.' },
      }),
      expired: refusal('The code has run out meanwhile', 'invalid', 'codeExpired'),
    },
    signIn: {
      done: { label: 'The patient is signed in', gives: 'token' },
      tooMany: refusal('Too many attempts', 'tooManyRequests'),
    },
  },

  looks: {
    phone: { title: 'Phone', shows: /Восстановление пароля[^]*Пришлём код в СМС/ },
    email: { title: 'E-mail', shows: /Восстановление пароля[^]*Укажите почту/ },
    unknownPhone: { title: 'Unknown phone', shows: /Пользователь с таким номером не найден/ },
    ...codeLooks,
    'password.entering': { title: 'New password', shows: /Создайте пароль/ },
    'password.saving': { title: 'Saving the password', shows: /Создайте пароль/ },
    tooLate: { title: 'Code ran out before saving', shows: /Нужен новый код/ },
    signingIn: { title: 'Signing in', shows: /Пароль изменён[^]*Входим в кабинет/ },
    notSignedIn: { title: 'Automatic sign-in failed', shows: /Пароль изменён[^]*Не удалось войти автоматически/ },
    toLogin: { title: 'Back to login', shows: /Возвращаемся ко входу/ },
    signedIn: { title: 'Signed in', shows: /Открываем кабинет/ },
  },

  situation,
});

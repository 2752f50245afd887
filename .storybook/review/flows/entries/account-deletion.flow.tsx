import { privacySample } from '@medcabinet/api/fixtures';
import { createAccountDeletionMachine } from '@medcabinet/flows';
import { DeletionScreen } from '../../../../apps/cabinet/src/privacy/deletion/DeletionScreen.tsx';
import { PRIVACY_PATH } from '../../../../apps/cabinet/src/privacy/privacy-path.ts';
import { PrivacyScreen } from '../../../../apps/cabinet/src/privacy/PrivacyScreen.tsx';
import { defineFlow, refusal } from '../model/flow.ts';
import { fill, inTurn, press } from '../stage/gestures.ts';
import { codeLooks, codeOutcomes, codeStanding, KAZAKH_PHONE, resendCode, RUSSIAN_PHONE } from './code-confirmation.ts';

const { outlook } = privacySample;
const confirm = press('Удалить навсегда');

export const accountDeletion = defineFlow({
  id: 'account-deletion',
  title: 'Account deletion',
  summary: 'A patient reads what would go, and deletes her account with her password or a code.',
  createMachine: ({ pending, now }) =>
    createAccountDeletionMachine({
      now,
      loadOutlook: pending,
      deleteByPassword: pending,
      solveCaptcha: pending,
      requestCode: pending,
      confirmCode: pending,
    }),
  scene: { path: PRIVACY_PATH },
  render: (props) => (
    <>
      <PrivacyScreen />
      <DeletionScreen {...props} />
    </>
  ),

  moves: {
    retry: { label: 'Try again', event: { type: 'RETRY' }, perform: press('Повторить') },
    goOn: { label: 'Go on to the confirmation', event: { type: 'CONTINUE' }, perform: press('Перейти к удалению') },
    enterPassword: {
      label: 'Enter the password',
      event: { type: 'SUBMIT_PASSWORD', password: 'липовый чай' },
      perform: inTurn(fill('Пароль', 'липовый чай'), confirm),
    },
    useCode: { label: 'Ask for a code instead', event: { type: 'USE_CODE' }, perform: press(/кодом из СМС/) },
    usePassword: { label: 'Use the password instead', event: { type: 'USE_PASSWORD' }, perform: press(/паролем/) },
    enterCode: {
      label: 'Enter a code',
      event: { type: 'SUBMIT_CODE', code: '0427' },
      perform: inTurn(fill('Код', '0427'), confirm),
    },
    resendCode,
    close: { label: 'Close the dialog', event: { type: 'CLOSE' }, perform: press('Закрыть') },
  },

  outcomes: {
    loadOutlook: {
      loaded: { label: 'An account with a password', gives: { outlook, phone: RUSSIAN_PHONE, hasPassword: true } },
      noPassword: {
        label: 'A Kazakh number and no password',
        gives: { outlook, phone: KAZAKH_PHONE, hasPassword: false },
      },
    },
    deleteByPassword: {
      right: { label: 'The password is right', gives: undefined },
      wrong: refusal('Wrong password', 'invalid', 'wrongPassword', { fields: { password: 'Неверный пароль' } }),
      tooMany: refusal('Too many wrong passwords', 'tooManyRequests'),
    },
    ...codeOutcomes,
  },

  looks: {
    loading: { title: 'Finding the consequences', shows: /Проверяем, что затронет удаление/ },
    loadFailed: { title: 'Consequences unknown', shows: /Не удалось начать удаление/ },
    warning: { title: 'What goes and what stays', shows: /Что удалится навсегда[^]*Миша Демидов[^]*Скачать архив/ },
    'password.entering': { title: 'Password', shows: /Введите пароль[^]*кодом из СМС/ },
    'password.deleting': { title: 'Deleting', shows: /Введите пароль/ },
    ...codeLooks,
    'code/sent.entering': { title: 'Code', shows: /Код придёт в СМС[^]*\nУдалить навсегда\n/ },
    'code/sent.confirming': { title: 'Checking the code', shows: /Код придёт в СМС/ },
    deleted: { title: 'Deleted', shows: /Аккаунт удалён/ },
    closed: { title: 'Closed', shows: /^(?![^]*(Удалить аккаунт\?|Подтвердите удаление))[^]*Мои данные/ },
  },

  situation: ({ context: { phone, sentCodes } }) => [phone, codeStanding(sentCodes[phone])],
});

import { answer, calls, dropConnection, refuse } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, waitFor } from 'storybook/test';
import { goBack, screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';

// The flows' stories show each state. These begin at the wire: what a back end answers, and what the patient then reads.

export default {
  title: 'Screens/Sign-in refusals',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: '/auth', session: 'visitor' },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;
type User = Parameters<NonNullable<Story['play']>>[0]['userEvent'];
type Gesture = (user: User) => Promise<void>;

const press =
  (name: string): Gesture =>
  async (user) =>
    user.click(await screen.findByRole('button', { name }));

const fill =
  (label: string, text: string): Gesture =>
  async (user) => {
    await user.click(await screen.findByLabelText(label));
    await user.paste(text);
  };

const phone = fill('Телефон', '+7 900 000-00-01');
const askForSms = [phone, press('Продолжить по СМС')];
const enterCode = [...askForSms, fill('Код', '0427')];
const toPassword = [phone, press('Продолжить по паролю')];
const enterPassword = [...toPassword, fill('Пароль', 'липовый чай'), press('Далее')];
const askToRestore = [...toPassword, press('Забыли пароль?'), press('Получить код')];
const enterRestoreCode = [...askToRestore, fill('Код', '004271'), press('Далее')];
const savePassword = [
  ...enterRestoreCode,
  fill('Новый пароль', 'пароль123'),
  fill('Повторите пароль', 'пароль123'),
  press('Сохранить'),
];

function story(
  reply: NonNullable<Scene['replies']>[number],
  gestures: Gesture[],
  ...texts: (string | RegExp)[]
): Story {
  return {
    args: { replies: [reply] },
    play: async ({ userEvent }) => {
      for (const gesture of gestures) await gesture(userEvent);
      await shows(...texts)();
      await expect(screen.queryByText(/Ваша сессия истекла/)).toBeNull();
    },
  };
}

export const UnknownPhone = story(
  answer(calls.checkIdentity, { exist: false }),
  askForSms,
  /Пользователь не обнаружен в системе/,
  '+7(900)000-0001',
  'Изменить номер',
);
export const PhoneRefusedByTheServer = story(
  refuse(calls.checkIdentity, 422, { errors: { login: ['Номера этого оператора не обслуживаются'] } }),
  askForSms,
  'Номера этого оператора не обслуживаются',
);
export const ServerFault = story(refuse(calls.checkIdentity, 500), askForSms, /На сервере произошла ошибка/);
export const TechnicalWork = story(
  refuse(calls.checkIdentity, 500, { code: 'maintenance' }),
  askForSms,
  /Ведутся технические работы/,
);
export const FailureInsideAGoodReply = story(
  refuse(calls.checkIdentity, 200, { errors: { common: ['Вход временно закрыт'] } }),
  askForSms,
  'Вход временно закрыт',
);
export const UnreadableReply = story(refuse(calls.checkIdentity, 200), askForSms, /Не удалось прочитать ответ/);
export const GatewayTimeout = story(refuse(calls.checkIdentity, 504), askForSms, /Превышено время ожидания/);
export const ServerUnreachable = story(dropConnection(calls.checkIdentity), askForSms, /Не удалось связаться/);

export const WrongPassword = story(refuse(calls.login, 401), enterPassword, 'Неверный логин или пароль');
export const AccountNotActivated = story(
  refuse(calls.login, 400, { message: 'Account not activated' }),
  enterPassword,
  /Аккаунт не активирован/,
);
export const TooManyAttempts = story(
  refuse(calls.login, 400, { message: 'Too many attempts, try later' }),
  enterPassword,
  /Слишком много попыток/,
);

export const WrongCode = story(refuse(calls.loginByPhone, 401), enterCode, 'Неверный код');
export const LastAttemptKeepsTheFocus = story(refuse(calls.loginByPhone, 401, { attempts_left: 0 }), [
  ...enterCode,
  () => waitFor(() => expect(document.activeElement).toHaveTextContent(/^Код не действителен[^]*повторно\.$/)),
]);
export const ReplyToTheCodeLost = story(
  dropConnection(calls.loginByPhone),
  enterCode,
  /Не удалось связаться/,
  'Отправить код ещё раз',
);
export const ReplyToTheCodeRequestLost = story(
  dropConnection(calls.sendCodeByPhone),
  [...askForSms, shows(/Если код всё же пришёл/, 'Отправить код ещё раз'), fill('Код', '0427')],
  'Добро пожаловать, Анна!',
);
export const CodeRequestFailed = story(
  refuse(calls.sendCodeByPhone, 503, { code: 'code_request_failed' }),
  askForSms,
  'Ошибка при запросе кода',
);
export const CodeRequestRefusedInTheServersWords = story(
  refuse(calls.sendCodeByPhone, 400, { message: 'Оператор не принимает СМС на этот номер' }),
  askForSms,
  'Оператор не принимает СМС на этот номер',
);
export const CodeRequestRefusedForSeveralReasons = story(
  refuse(calls.sendCodeByPhone, 422, {
    errors: { common: ['Номер заблокирован оператором', 'Отправка СМС отключена'] },
  }),
  askForSms,
  /Номер заблокирован оператором/,
  /Отправка СМС отключена/,
);

export const RestoreByAnUnknownPhone = story(
  refuse(calls.restoreByPhone, 422, { message: 'phone_does_not_exist' }),
  askToRestore,
  'Пользователь с таким номером не найден',
);
export const BackFromTheRestoreCode = story(
  answer(calls.restoreByPhone, {}),
  [...askToRestore, shows(/Новый код можно запросить/), goBack],
  'Получить код',
);
export const RestoreAskedTooSoon = story(
  refuse(calls.restoreByPhone, 400, { message: 'Повторная отправка возможна через 42 сек.' }),
  askToRestore,
  /0:42/,
);
export const RestoreCodeWrong = story(
  refuse(calls.verifyRestoreCode, 400, { message: 'Code mismatch', attempts_left: 3 }),
  enterRestoreCode,
  'Неверный код. Осталось 3 попытки.',
);
export const RestoreCodeOutOfAttempts = story(
  refuse(calls.verifyRestoreCode, 400, { attempts_left: 0 }),
  enterRestoreCode,
  'Код не действителен. Запросите код повторно.',
  /5:00/,
);
export const RestoreCodeUnknownError = story(
  refuse(calls.verifyRestoreCode, 400, { message: 'Unknown error' }),
  enterRestoreCode,
  /Произошла неизвестная ошибка/,
);
export const RestoredPasswordTooCommon = story(
  refuse(calls.restorePassword, 422, {
    errors: {
      password: ['Этот пароль слишком распространён, его легко угадать. Придумайте другой.'],
    },
  }),
  savePassword,
  /слишком распространён/,
);
export const RestoredTooLate = story(refuse(calls.restorePassword, 401), savePassword, 'Нужен новый код');
export const UsedRestoreCodeDelaysNoOther = story(
  refuse(calls.restorePassword, 401),
  [...savePassword, press('Отправить код ещё раз')],
  'Код',
);

import { answer, calls, dropConnection, neverAnswer, refuse, sample, securitySample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, waitFor } from 'storybook/test';
import { screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';

export default {
  title: 'Screens/Security',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: '/lk/profile/security' },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;
type Reply = NonNullable<Scene['replies']>[number];

const { thisDevice, computer } = securitySample;
const NEW_PASSWORD = 'липовый чай в пять';
const withoutPassword = answer(calls.profile, { ...sample.patient, without_pass: true });

const listing = (...data: (typeof computer)[]) => answer(calls.devices, { data, total: data.length });

const press = (name: string | RegExp) => async () => userEvent.click(await screen.findByRole('button', { name }));

const fill = (label: string, text: string) => async () => {
  await userEvent.click(await screen.findByLabelText(label, { selector: 'input' }));
  await userEvent.paste(text);
};

function scene(replies: Reply[], ...steps: (() => Promise<unknown>)[]): Story {
  return {
    args: { replies },
    async play() {
      for (const step of steps) await step();
    },
  };
}

const saveNewPassword = [
  fill('Новый пароль', NEW_PASSWORD),
  fill('Повторите пароль', NEW_PASSWORD),
  press('Сохранить'),
];
const changePassword = [press('Изменить пароль'), fill('Старый пароль', 'прежний пароль'), ...saveNewPassword];
const askToRevoke = press(/^Отключить: Компьютер с Windows/);
const askForLink = press('Войти на другом устройстве');

export const Full: Story = { ...scene([], shows('Это устройство', /Активность вчера в\s18:05/)), tags: ['visual'] };

export const NewAccount = scene(
  [withoutPassword, listing(thisDevice)],
  shows('Создать пароль', 'На других устройствах кабинет не открыт.'),
);

export const Loading = scene([neverAnswer(calls.devices)], shows('Устройства', 'Загрузка'));

export const ServerFault = scene([refuse(calls.devices, 500)], shows('Повторить', 'Изменить пароль'));

export const LongAndUnknownNames = scene(
  [
    listing(
      thisDevice,
      { ...computer, name: 'Компьютер Chromebook', browser: 'NAVER Whale Browser для корпоративных клиентов' },
      { ...computer, id: 5, kind: 'unknown', name: 'Неизвестное устройство', browser: null },
    ),
  ],
  shows('Неизвестное устройство'),
);

export const PlainBackEnd = scene([refuse(calls.capabilities, 404)], shows('Изменить пароль'), () =>
  expect(screen.queryByText('Устройства')).toBeNull(),
);

export const ChangePassword: Story = {
  ...scene([], press('Изменить пароль'), shows(/нужно будет войти заново/)),
  tags: ['visual'],
};

export const WrongOldPassword = scene(
  [refuse(calls.changePassword, 422, { code: 'wrong_password', errors: { old_password: ['Неверный пароль'] } })],
  ...changePassword,
  shows('Неверный пароль'),
  () => waitFor(() => expect(screen.getByLabelText('Старый пароль')).toHaveFocus()),
  () => expect(screen.getByLabelText('Новый пароль')).toHaveValue(NEW_PASSWORD),
);

export const WrongOldPasswordAsABare401 = scene(
  [refuse(calls.changePassword, 401)],
  ...changePassword,
  shows('Неверный пароль'),
);

export const CommonPassword = scene(
  [refuse(calls.changePassword, 422, { errors: { new_password: ['Этот пароль слишком легко угадать'] } })],
  ...changePassword,
  () => waitFor(() => expect(screen.getByLabelText('Новый пароль')).toHaveAccessibleDescription(/легко угадать/)),
);

export const TooManyAttempts = scene([refuse(calls.changePassword, 429)], ...changePassword, shows(/много попыток/));

export const ReplyLost = scene([dropConnection(calls.changePassword)], ...changePassword, shows(/новый уже действует/));

export const PasswordChanged = scene([], ...changePassword, shows('Пароль изменён', /мы вышли из кабинета/));

export const CreatePassword = scene([withoutPassword], press('Создать пароль'), shows('Добавить пароль'));

export const PasswordCreated = scene(
  [withoutPassword],
  press('Создать пароль'),
  ...saveNewPassword,
  shows('Пароль создан'),
);

export const RevokeQuestion = scene([], askToRevoke, shows(/Компьютер с Windows, Chrome. Кабинет там сразу закроется/));

export const RevokeFailed = scene(
  [refuse(calls.revokeDevice, 500)],
  askToRevoke,
  press('Отключить'),
  shows(/На сервере произошла ошибка/),
);

export const RevokeOthersQuestion = scene([], press('Отключить остальные'), shows(/вы останетесь в кабинете/));

export const SignInLink = scene([], askForLink, shows(/\/temptoken\/q7Zk/), () =>
  screen.findByRole('img', { name: 'QR-код со ссылкой для входа' }),
);

const afterTheLink = fn(() => [thisDevice]);

export const SignInLinkUsed = scene(
  [answer(calls.devices, () => ({ data: afterTheLink(), total: 1 }))],
  shows('Это устройство'),
  async () => afterTheLink.mockReturnValueOnce([thisDevice]).mockReturnValueOnce([thisDevice, computer]),
  askForLink,
  shows(/открыт на новом устройстве: Компьютер с Windows/),
  () => expect(screen.queryByRole('timer')).toBeNull(),
);

export const SignInLinkExpired = scene(
  [answer(calls.createTemporaryToken, { token: 'late', expires_in: 0 })],
  askForLink,
  shows('Получить новую ссылку'),
);

export const SignInLinkFailed = scene([refuse(calls.createTemporaryToken, 503)], askForLink, shows('Повторить'));

import { answer, calls, refuse, sample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor, type UserEventObject } from 'storybook/test';
import { ScreenFrame, screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';
import { CompletionRoute } from './CompletionRoute.tsx';
import { WelcomeDialog } from './WelcomeDialog.tsx';

export default {
  title: 'Screens/Registration and welcome',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: '/' },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

const button = (name: string) => screen.findByRole('button', { name });
const unnamed = answer(calls.profile, { id: 7, phone: '77011234567', first_name: '-', last_name: '-' });

async function signIn(user: UserEventObject) {
  await user.type(await screen.findByLabelText('Телефон'), '9000000001');
  await user.click(await button('Продолжить по СМС'));
  await user.type(await screen.findByLabelText('Код'), '0427');
}

export const FirstVisit: Story = {
  args: { session: 'visitor' },
  tags: ['visual'],
  play: shows('Здравствуйте!', 'Продолжить по СМС'),
};

export const TourSkipped: Story = {
  args: { session: 'visitor' },
  play: async ({ userEvent }) => {
    await userEvent.click(await button('Пропустить'));
    await expect(screen.queryByText('Здравствуйте!')).toBeNull();
    await expect(screen.getByRole('heading', { level: 1 })).toHaveFocus();
  },
};

export const ConsentNotTicked: Story = {
  args: { session: 'visitor', replies: [answer(calls.checkIdentity, { exist: false })] },
  play: async ({ userEvent }) => {
    await userEvent.type(await screen.findByLabelText('Телефон'), '9005550001{Enter}');
    await userEvent.click(await button('Зарегистрироваться'));
    await screen.findByText('Отметьте согласие: без него кабинет создать нельзя');
    await expect(screen.getByRole('checkbox')).not.toBeChecked();
    await expect(screen.getByRole('checkbox')).toHaveFocus();
  },
};

const codeRefused = (message: string, shown: RegExp): Story => ({
  args: {
    session: 'visitor',
    replies: [answer(calls.checkIdentity, { exist: false }), refuse(calls.registerByCode, 400, { message })],
  },
  play: async ({ userEvent }) => {
    await userEvent.type(await screen.findByLabelText('Телефон'), '9005550001{Enter}');
    // The step before has a checkbox of its own.
    const register = await button('Зарегистрироваться');
    await userEvent.click(screen.getByRole('checkbox'));
    await userEvent.click(register);
    await userEvent.type(await screen.findByLabelText('Код'), '0427');
    await screen.findByText(shown);
  },
});

export const CodeRefusedInEnglish = codeRefused('Invalid code', /^Неверный код$/);
export const CodeRefusedInUnknownWords = codeRefused('OTP rejected', /Ответ сервера: OTP rejected/);

export const DashesForAName: Story = {
  args: { path: '/lk/cards', replies: [unnamed] },
  play: async ({ userEvent }) => {
    await userEvent.type(await screen.findByLabelText('Фамилия'), 'R2-D2{Enter}');
    await expect(screen.getByLabelText('Фамилия')).toBeInvalid();
    await expect(screen.getByLabelText('Имя')).toHaveValue('');
  },
};

const saved = fn(() => sample.patient);

export const LaterKeepsWhatWasEntered: Story = {
  args: { replies: [unnamed, answer(calls.updateProfile, saved)] },
  play: async ({ userEvent }) => {
    await userEvent.type(await screen.findByLabelText('Фамилия'), 'Ли');
    await userEvent.type(screen.getByLabelText('Имя'), 'Ия{Enter}');
    await userEvent.click(await screen.findByRole('radio', { name: 'Женский' }));
    await userEvent.type(screen.getByLabelText('Дата рождения'), '15031958');
    await userEvent.type(screen.getByLabelText('Электронная почта'), 'ia@');
    await userEvent.click(await button('Заполнить позже'));
    await waitFor(() =>
      expect(saved).toHaveBeenCalledWith(expect.objectContaining({ sex: 0, date_of_birth: '1958-03-15' })),
    );
    await expect(saved).not.toHaveBeenCalledWith(expect.objectContaining({ email: 'ia@' }));
  },
};

export const SignOutBeforeTheEnd: Story = {
  args: { replies: [unnamed] },
  play: async ({ userEvent }) => {
    await screen.findByText('Как вас зовут?');
    await userEvent.click(await button('Выйти'));
    await screen.findByLabelText('Телефон');
  },
};

export const FailedProfileIsNotAnEmptyOne: Story = {
  args: { path: '/lk/profile', replies: [refuse(calls.profile, 500)] },
  play: async () => {
    await screen.findByText(/На сервере произошла ошибка/);
    await expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('Профиль');
  },
};

export const ProfileFailsAfterTheCode: Story = {
  render: () => (
    <ScreenFrame path="/auth" replies={[refuse(calls.profile, 500)]}>
      <CompletionRoute />
    </ScreenFrame>
  ),
  play: shows('Анкета не открылась', 'Повторить', 'Выйти'),
};

export const WelcomeAfterSignIn: Story = {
  args: { session: 'visitor' },
  play: async ({ userEvent }) => {
    await signIn(userEvent);
    await screen.findByRole('dialog', { name: 'Добро пожаловать, Анна!' });
    await expect(screen.queryByRole('button', { name: 'Добавить пароль' })).toBeNull();
  },
};

export const WelcomeLeadsToBooking: Story = {
  args: { session: 'visitor' },
  play: async ({ userEvent }) => {
    await signIn(userEvent);
    await userEvent.click(await button('Получить консультацию'));
    await screen.findByRole('radio', { name: /^Терапевт/ });
  },
};

export const WelcomeWithNoCardLeadsToCards: Story = {
  args: { session: 'visitor', replies: [answer(calls.cards, sample.list([]))] },
  play: async ({ userEvent }) => {
    await signIn(userEvent);
    await screen.findByText(/Для записи к врачу нужна карта/);
    await userEvent.click(await button('Получить консультацию'));
    await waitFor(() => expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('Карты'));
  },
};

export const WelcomeAfterRegistration: Story = {
  tags: ['visual'],
  render: () => (
    <ScreenFrame path="/lk/tasks" replies={[answer(calls.cards, sample.list([]))]}>
      <WelcomeDialog occasion="registration" profile={{ firstName: 'Әлия', hasPassword: false }} />
    </ScreenFrame>
  ),
  play: shows('Поздравляем с успешной регистрацией!', 'Добавить пароль'),
};

import { calls, neverAnswer, refuse } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent, waitFor } from 'storybook/test';
import { screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';

/** The route with the real solver, where the stories under Flows settle the captcha by hand. */
export default {
  title: 'Screens/Code for a phone abroad',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: '/auth', session: 'visitor' },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

const askingShows =
  (...texts: (string | RegExp)[]) =>
  async () => {
    await userEvent.click(await screen.findByLabelText('Телефон'));
    await userEvent.paste('+77011234567');
    await userEvent.click(screen.getByRole('button', { name: 'Продолжить по СМС' }));
    await shows(...texts)();
  };

const CAPTCHA_FAILED = ['Не удалось пройти проверку от роботов', 'Повторить проверку', 'Войти по паролю', /поддержка/];

export const Solved: Story = { play: askingShows(/Новый код можно запросить/) };

export const Solving: Story = {
  args: { replies: [neverAnswer(calls.captchaChallenge)] },
  play: askingShows(/Проверяем, что вы не робот/),
};

export const ChallengeFailed: Story = {
  args: { replies: [refuse(calls.captchaChallenge, 500)] },
  play: askingShows(...CAPTCHA_FAILED),
};

export const SolutionRefused: Story = {
  args: { replies: [refuse(calls.sendCodeByPhone, 422, { code: 'captcha_failed' })] },
  play: askingShows(...CAPTCHA_FAILED),
};

export const SmsNotSent: Story = {
  args: { replies: [refuse(calls.sendCodeByPhone, 503, { code: 'code_request_failed' })] },
  play: askingShows('Ошибка при запросе кода', /ждать не нужно/, 'Отправить код ещё раз'),
};

export const RefusedWithNoCause: Story = {
  args: { replies: [refuse(calls.sendCodeByPhone, 400)] },
  play: askingShows('Ошибка при запросе кода', 'Отправить код ещё раз'),
};

export const CodeRefusedInTheServersWords: Story = {
  args: { replies: [refuse(calls.loginByPhone, 422, { errors: { code: ['Код просрочен'] } })] },
  async play() {
    await askingShows(/Новый код можно запросить/)();
    await userEvent.type(screen.getByLabelText('Код'), '0427');
    await waitFor(() => expect(screen.getByLabelText('Код')).toHaveAccessibleDescription(/Код просрочен/));
  },
};

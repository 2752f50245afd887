import { answer, calls, neverAnswer, refuse, sample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent, within } from 'storybook/test';
import { screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';

export default {
  title: 'Screens/Reminders',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: '/lk/profile/notifications' },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

const forDoses = async (name: string) =>
  within(await screen.findByRole('radiogroup', { name: /Приём лекарств/ })).getByRole('radio', { name });

export const Chosen: Story = {
  tags: ['visual'],
  args: { replies: [answer(calls.profile, { ...sample.patient, is_email_confirmed: true })] },
  async play() {
    await userEvent.click(await forDoses('Письмо'));
    await shows('Сохранено')();
    await expect(await forDoses('Письмо')).toBeChecked();
  },
};

export const LongUnconfirmedAddress: Story = {
  args: {
    replies: [
      answer(calls.profile, {
        ...sample.patient,
        email: 'anna.sergeevna.demidova.1988.lichnaya.pochta@example.org',
        is_email_confirmed: false,
      }),
    ],
  },
  async play() {
    await shows('Письма пока недоступны', 'Подтвердить почту')();
    await expect(await forDoses('Письмо')).toBeDisabled();
  },
};

export const InAnotherZone: Story = {
  globals: { timeZone: 'Asia/Vladivostok' },
  async play() {
    await userEvent.click(await screen.findByRole('button', { name: 'Взять время устройства' }));
    await shows('Сохранено')();
    await expect(screen.queryByText(/На этом устройстве другое время/)).toBeNull();
  },
};

export const NotSaved: Story = {
  args: { replies: [refuse(calls.changeReminderSettings, 500)] },
  async play() {
    await userEvent.click(await forDoses('СМС'));
    await shows('Не удалось сохранить', 'Повторить')();
    await expect(await forDoses('Не присылать')).toBeChecked();
  },
};

export const Loading: Story = { args: { replies: [neverAnswer(calls.reminderSettings)] }, play: shows('Загрузка') };

export const ServerFault: Story = {
  args: { replies: [refuse(calls.reminderSettings, 500)] },
  play: shows('Не удалось загрузить настройки'),
};

export const PlainBackEnd: Story = {
  args: { replies: [refuse(calls.capabilities, 404)] },
  play: shows('Здесь уведомления не настраиваются'),
};

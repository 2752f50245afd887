import { answer, calls, neverAnswer, refuse, sample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';

export default {
  title: 'Screens/Profile',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: '/lk/profile' },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

export const Full: Story = { play: shows('Демидова Анна Сергеевна', '15.03.1958') };

export const Loading: Story = { args: { replies: [neverAnswer(calls.profile)] }, play: shows('Загрузка') };

export const Empty: Story = {
  args: { replies: [answer(calls.profile, { id: 7, phone: '77011234567', first_name: '-', last_name: '-' })] },
  play: shows('Имя не указано'),
};

export const ServerFault: Story = { args: { replies: [refuse(calls.profile, 500)] }, play: shows('Повторить') };

const longNames = {
  last_name: 'Константинопольская-Преображенская',
  email: 'anna.konstantinopolskaya-preobrazhenskaya@mail.example.org',
};

export const LongText: Story = {
  args: { replies: [answer(calls.profile, { ...sample.patient, ...longNames })] },
  play: shows(longNames.email),
};

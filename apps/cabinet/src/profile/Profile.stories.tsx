import { answer, calls, neverAnswer, profileSample, refuse, sample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';

export default {
  title: 'Screens/Profile',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: '/lk/profile' },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

export const Full: Story = {
  args: { replies: [answer(calls.profile, profileSample.detailed)] },
  play: shows(
    'Демидова Анна Сергеевна',
    '15.03.1958',
    'Россия',
    /ул\. Советская, д\. 5/,
    'anna@почта.рф',
    'Не подтверждён',
  ),
};

export const Loading: Story = { args: { replies: [neverAnswer(calls.profile)] }, play: shows('Загрузка') };

const newcomer = {
  id: 7,
  phone: '77011234567',
  first_name: 'Әлия',
  last_name: 'О’Нил',
  middle_name: '-',
  country_code: 398,
  without_pass: true,
};

export const Empty: Story = {
  args: { replies: [answer(calls.profile, newcomer)] },
  play: async () => {
    await shows('О’Нил Әлия', 'Казахстан', 'Создать пароль')();
    await expect(screen.getAllByText('Не указано')).toHaveLength(3);
    await expect(screen.queryByText('Дата рождения')).toBeNull();
  },
};

export const UnconfirmedEmail: Story = {
  args: { replies: [answer(calls.profile, { ...sample.patient, is_email_confirmed: false })] },
  play: shows('Не подтверждена', 'Подтвердить'),
};

export const ServerFault: Story = { args: { replies: [refuse(calls.profile, 500)] }, play: shows('Повторить') };

const longNames = {
  last_name: 'Константинопольская-Преображенская',
  email: 'anna.konstantinopolskaya-preobrazhenskaya@mail.example.org',
  address:
    'Ханты-Мансийский автономный округ — Югра, Нижневартовский район, посёлок городского типа Новоаганск, улица 70 лет Октября, дом 25',
  additional_emails: ['anna.konstantinopolskaya-preobrazhenskaya@work.example.org'],
};

export const LongText: Story = {
  args: { replies: [answer(calls.profile, { ...sample.patient, ...longNames })] },
  play: shows(longNames.email, longNames.address),
};

import {
  answer,
  calls,
  diarySample,
  dropConnection,
  neverAnswer,
  observersSample,
  refuse,
  reportSample,
  sample,
} from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, waitFor } from 'storybook/test';
import { screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';

export default {
  title: 'Screens/Health/Report',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: '/lk/health/report' },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

const sent = fn((_input: unknown) => ({ messageId: 7 })).mockName('sendReport');
const sendButton = () => screen.findByRole('button', { name: 'Отправить отчёт' });

export const Sent: Story = {
  tags: ['visual'],
  args: { path: '/lk/health/report?days=14&without=WEIGHT', replies: [answer(calls.sendReport, sent)] },
  async play() {
    sent.mockClear();
    await userEvent.click(await screen.findByRole('checkbox', { name: /^Медицинская карта/ }));
    await userEvent.click(await sendButton());
    await screen.findByText('Выберите, куда отправить отчёт.');
    await userEvent.click(screen.getByRole('radio', { name: /^Терапевт/ }));
    await userEvent.dblClick(await sendButton());
    await screen.findByRole('link', { name: 'Перейти в чат' });
    await userEvent.click(await sendButton());
    await expect(sent).toHaveBeenCalledOnce();
    const [[request]] = sent.mock.calls as [[{ sections: string[] }]];
    await expect(request).toMatchObject({ start: '2027-02-25', end: '2027-03-10', chatId: sample.openTask.id });
    await expect(request.sections.filter((each) => /PULSE|WEIGHT|CARD/.test(each))).toEqual(['PULSE']);
  },
};

export const ReplyLost: Story = {
  args: {
    path: '/lk/health/report?from=2027-01-01&to=2027-01-31',
    replies: [answer(calls.reportChats, { chats: reportSample.chats.slice(0, 1) }), dropConnection(calls.sendReport)],
  },
  async play() {
    await screen.findByRole('checkbox', { name: /^Пульс/ });
    await userEvent.click(await sendButton());
    await screen.findByText(/второй копии в чате не появится/);
  },
};

export const EmptyDiaryAndNoConsultation: Story = {
  args: {
    replies: [answer(calls.reportContents, reportSample.contentsWith({})), answer(calls.reportChats, { chats: [] })],
  },
  play: shows(/в дневнике нет записей/, 'Записаться к врачу'),
};

export const Loading: Story = {
  args: { replies: [neverAnswer(calls.reportContents), neverAnswer(calls.reportChats)] },
  play: shows('Скачать PDF'),
};

export const ServerFault: Story = {
  args: { replies: [refuse(calls.reportContents, 500), refuse(calls.reportChats, 500)] },
  play: shows('Не удалось узнать, что есть за этот период', 'Не удалось загрузить консультации'),
};

export const Observer: Story = {
  args: { replies: [answer(calls.grants, { given: [], received: [observersSample.fromMother] })] },
  async play() {
    await userEvent.click(await screen.findByRole('button', { name: 'Дневник: Анна' }));
    await userEvent.click(await screen.findByRole('menuitemradio', { name: /Вера Ильина/ }));
    await screen.findByText('Это может только владелец дневника');
  },
};

export const FromChat: Story = {
  args: {
    path: `/lk/tasks/${sample.openTask.id}`,
    replies: [diarySample.withDiary, refuse(calls.sendReport, 409, { message: 'Консультация уже завершена.' })],
  },
  async play() {
    await userEvent.click(await screen.findByRole('button', { name: 'Отчёт для врача' }));
    await screen.findByRole('checkbox', { name: /^Пульс/ });
    await userEvent.click(await sendButton());
    await waitFor(() => expect(screen.getByRole('dialog')).toHaveTextContent('Консультация уже завершена.'));
  },
};

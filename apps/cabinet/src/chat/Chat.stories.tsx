import { answer, calls, chat, neverAnswer, refuse, sample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, waitFor } from 'storybook/test';
import { screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';

export default {
  title: 'Screens/Chat',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: '/lk/tasks/1042' },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

const { message } = sample;

const withPayload = (payload: object, ...[id, type, time, text]: Parameters<typeof message>) => ({
  ...message(id, type, `2027-03-10 ${time}`, text),
  additionalPayload: JSON.stringify(payload),
});

const MEMO = { id: 9, original_name: 'Как измерять давление.pdf', path: '/files/9', size: 412_000 };

const PAYLOADS = answer(chat.messages, [
  withPayload({ type: 'select', values: ['Утром', 'Вечером', 'Не знаю'] }, 4, 'admin', '11:33', 'Когда оно выше?'),
  withPayload({ type: 'files', files: [MEMO] }, 3, 'admin', '11:32', 'Посмотрите памятку.'),
  withPayload({ type: 'user_info', title: 'Елена Орлова', texts: ['Терапевт', 'Стаж 12 лет'] }, 2, 'auto', '11:30', ''),
  withPayload({ source: 'ai' }, 1, 'admin', '11:20', 'Пока врач подключается, измерьте давление.'),
]);

async function pasteFile(name: string) {
  const clipboardData = new DataTransfer();
  clipboardData.items.add(new File(['%PDF-1.7'], name));
  await screen.findByText(/Какие лекарства/);
  (await screen.findByRole('textbox', { name: 'Сообщение' })).focus();
  document.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
}

export const Payloads: Story = {
  args: { replies: [PAYLOADS] },
  play: shows('Ответ ИИ', 'Автоматическое сообщение', /Стаж 12 лет/, MEMO.original_name, 'Вечером'),
};

export const QuickReplyLeavesTheDraft: Story = {
  args: { replies: [PAYLOADS] },
  play: async ({ userEvent }) => {
    const line = await screen.findByRole('textbox', { name: 'Сообщение' });
    await userEvent.type(line, 'И ещё');
    await userEvent.click(await screen.findByRole('button', { name: 'Утром' }));
    await screen.findByRole('img', { name: 'Отправлено' });
    await expect(screen.queryByRole('button', { name: 'Вечером' })).toBeNull();
    await expect(line).toHaveValue('И ещё');
  },
};

export const Uploading: Story = {
  args: { replies: [neverAnswer(calls.uploadFile)] },
  play: async () => {
    await pasteFile('анализ крови.pdf');
    await screen.findByRole('progressbar', { name: /анализ крови/ });
  },
};

export const UploadFailed: Story = {
  args: { replies: [refuse(calls.uploadFile, 503)] },
  play: async () => {
    await pasteFile('анализ крови.pdf');
    await screen.findByRole('button', { name: /Повторить загрузку/ });
  },
};

export const RefusedFileTakenBack: Story = {
  args: { replies: [refuse(chat.sendMessage, 422, { errors: { files: ['Файл больше не хранится.'] } })] },
  play: async ({ userEvent }) => {
    await pasteFile('анализ крови.pdf');
    await screen.findByText('Загружено файлов: 1 из 1');
    await userEvent.keyboard('Вот{Enter}');
    await screen.findByText(/Файл больше не хранится/);
    await userEvent.click(screen.getByRole('button', { name: 'Изменить' }));
    await waitFor(() => expect(screen.getByRole('textbox', { name: 'Сообщение' })).toHaveValue('Вот'));
    await screen.findByRole('button', { name: 'Удалить «анализ крови.pdf»' });
  },
};

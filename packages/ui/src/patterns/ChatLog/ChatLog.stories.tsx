import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ChatMessage } from './chat-message.ts';
import { useState } from 'react';
import { expect, fireEvent, fn, waitFor } from 'storybook/test';
import { Button } from '../../actions/Button/Button.tsx';
import { PHOTO } from '../../media/AttachedFiles/AttachedFiles.fixtures.ts';
import { TODAY, moscowTime } from '../cabinet.fixtures.ts';
import { CONVERSATION, DOCTOR, numberedMessages } from './ChatLog.fixtures.tsx';
import { ChatLog } from './ChatLog.tsx';

const DELIVERIES: ChatMessage[] = [
  {
    ...DOCTOR,
    id: 'ai',
    kind: 'ai',
    sentAt: moscowTime('11:40'),
    text: 'Пока врач подключается, расскажите, какие лекарства вы принимаете.',
  },
  { id: 'read', side: 'own', sentAt: moscowTime('11:41'), delivery: 'read', text: 'Утром: 148/92\nВечером: 135/85' },
  { ...DOCTOR, id: 'thanks', sentAt: moscowTime('11:44'), text: 'Спасибо.' },
  { ...DOCTOR, id: 'question', sentAt: moscowTime('11:44'), text: 'А какой был пульс?' },
  { id: 'sent', side: 'own', sentAt: moscowTime('11:45'), delivery: 'sent', text: 'Около 70' },
  { id: 'failed', side: 'own', sentAt: moscowTime('11:46'), delivery: 'failed', text: 'Сейчас измерю ещё раз' },
  { id: 'pending', side: 'own', sentAt: moscowTime('11:47'), delivery: 'pending', text: '72' },
];

function BusyChat({ unsent = [], count = 60 }: { unsent?: ChatMessage[]; count?: number }) {
  const [oldest, setOldest] = useState(31);
  const [newest, setNewest] = useState(count);
  return (
    <>
      <ChatLog
        messages={[...numberedMessages(oldest, newest), ...unsent]}
        today={TODAY}
        onLoadOlder={oldest > 1 ? () => setOldest(1) : undefined}
      />
      <Button variant="secondary" onPress={() => setNewest(newest + 1)}>
        Врач пишет
      </Button>
    </>
  );
}

const distanceToEnd = (log: HTMLElement) => log.scrollHeight - log.scrollTop - log.clientHeight;

const meta = {
  title: 'Patterns/ChatLog',
  component: ChatLog,
  args: { messages: CONVERSATION, today: TODAY, onRetry: fn(), onEdit: fn(), onChoose: fn() },
  decorators: [
    (Story) => (
      <div style={{ display: 'flex', flexDirection: 'column', height: 600 }}>
        <Story />
      </div>
    ),
  ],
  parameters: {
    guide: {
      use: 'The messages of one conversation, oldest first. Put it in a ChatPage or any parent of limited height.',
      keyboard: {
        'Up, Down, Page Up, Page Down, Home, End': 'Scroll the log while it has the focus.',
        Tab: 'Goes through attachments, prompts and retry buttons.',
      },
      accessibility: [
        'It is a `log`: new messages are announced, and older history is not.',
        'It follows new messages only while the reader is at the end; otherwise a button counts them.',
        'Of a long chat only 100 messages are drawn. Buttons at both ends move the focus on, and End returns to the last.',
        'Delivery is told by shape and by a spoken word; a failure is an alert with a retry button.',
        'Automatic and AI messages are labelled as such and never carry a person’s name.',
      ],
    },
  },
} satisfies Meta<typeof ChatLog>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Conversation: Story = {
  play: async ({ canvas }) => {
    await expect(canvas.getByText('Вчера')).toBeInTheDocument();
    await expect(canvas.getByText(/Вы записаны/).closest('[data-message]')).toHaveTextContent(
      /^Автоматическое сообщениеВы записаны/,
    );
  },
};

export const Empty: Story = {
  args: { messages: [], emptyText: 'Опишите, что вас беспокоит: врач прочитает это до приёма.' },
};

export const Loading: Story = { args: { messages: [], isLoading: true } };

export const FailedToSend: Story = {
  args: { messages: DELIVERIES },
  play: async ({ args, canvas, userEvent }) => {
    await expect(canvas.getByRole('alert')).toHaveTextContent('Не отправлено');
    await userEvent.click(canvas.getByRole('button', { name: 'Повторить' }));
    await expect(args.onRetry).toHaveBeenCalledWith('failed');
  },
};

export const MarkupStaysText: Story = {
  args: {
    messages: [
      { ...DOCTOR, id: 'markup', sentAt: moscowTime('11:00'), text: `<b>120</b>\n\n${'оченьдлинноеслово'.repeat(12)}` },
    ],
  },
  play: async ({ canvas }) => {
    await expect(canvas.getByText(/<b>120<\/b>/)).toBeVisible();
  },
};

export const NewMessagesWhileReading: Story = {
  render: () => <BusyChat />,
  play: async ({ canvas, userEvent }) => {
    const log = canvas.getByRole('log');
    const receive = () => userEvent.click(canvas.getByRole('button', { name: 'Врач пишет' }));
    await receive();
    await expect(distanceToEnd(log)).toBeLessThan(2);

    await fireEvent.scroll(log, { target: { scrollTop: 300 } });
    await receive();
    await receive();
    await expect(log.scrollTop).toBe(300);

    await userEvent.click(canvas.getByRole('button', { name: /2\sновых сообщения/ }));
    await expect(distanceToEnd(log)).toBeLessThan(2);
    await expect(log).toHaveFocus();
  },
};

export const OlderHistory: Story = {
  render: () => <BusyChat />,
  play: async ({ canvas }) => {
    const log = canvas.getByRole('log');
    const read = canvas.getByText('Сообщение 32');
    log.scrollTop = 0;
    const topBefore = read.getBoundingClientRect().top;
    await canvas.findByText('Сообщение 1');
    await expect(Math.abs(read.getBoundingClientRect().top - topBefore)).toBeLessThan(2);
  },
};

export const AllStates: Story = { tags: ['visual'], args: { messages: DELIVERIES } };

export const FilesAndPayloads: Story = {
  tags: ['visual'],
  args: {
    messages: [
      {
        id: 'joined',
        side: 'other',
        kind: 'automatic',
        sentAt: moscowTime('11:30'),
        payload: { kind: 'person', title: 'Елена Орлова', texts: ['Терапевт, кардиолог', 'Стаж 12 лет'] },
      },
      { id: 'photo', side: 'own', sentAt: moscowTime('11:31'), delivery: 'read', files: [PHOTO] },
      {
        ...DOCTOR,
        id: 'question',
        sentAt: moscowTime('11:33'),
        text: 'Когда давление выше всего?',
        payload: { kind: 'choices', choices: ['Утром', 'Вечером', 'После нагрузки', 'Не знаю'] },
      },
    ],
  },
};

export const AnsweringByKeyboard: Story = {
  args: {
    messages: ['Болит голова?', 'Есть температура?'].map((text, index) => ({
      ...DOCTOR,
      id: text,
      sentAt: moscowTime('11:33'),
      text,
      payload: { kind: 'choices', choices: index === 0 ? ['Болит', 'Не болит'] : ['Да', 'Нет'] },
    })),
  },
  play: async ({ args, canvas, userEvent }) => {
    await expect(canvas.queryByRole('button', { name: 'Болит' })).toBeNull();
    canvas.getByRole('log').focus();
    await userEvent.keyboard('{Tab}{Tab}{Enter}');
    await expect(args.onChoose).toHaveBeenCalledWith('Нет');
  },
};

const FAILED = DELIVERIES.filter(({ delivery }) => delivery === 'failed');

function isInView(element: HTMLElement, log: HTMLElement) {
  const [{ top }, view] = [element.getBoundingClientRect(), log.getBoundingClientRect()];
  return top >= view.top && top < view.bottom;
}

export const NewMessagesBehindAFailedOne: Story = {
  render: () => <BusyChat unsent={FAILED} />,
  play: async ({ canvas, userEvent }) => {
    await fireEvent.scroll(canvas.getByRole('log'), { target: { scrollTop: 300 } });
    await userEvent.click(canvas.getByRole('button', { name: 'Врач пишет' }));
    await expect(await canvas.findByRole('button', { name: /^1\sновое сообщение/ })).toBeVisible();
  },
};

export const ReadyAnswersBehindAFailedOne: Story = {
  args: {
    messages: [
      {
        ...DOCTOR,
        id: 'ask',
        sentAt: moscowTime('11:50'),
        text: 'Есть жар?',
        payload: { kind: 'choices', choices: ['Да', 'Нет'] },
      },
      ...FAILED,
    ],
  },
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Нет' }));
    await expect(args.onChoose).toHaveBeenCalledWith('Нет');
  },
};

const INSTRUCTIONS = Array.from({ length: 12 }, (_, index) => ({
  ...DOCTOR,
  id: `instruction-${index + 1}`,
  sentAt: moscowTime('11:50'),
  text: `Назначение ${index + 1}\nЗаписывайте давление утром и вечером.`,
}));

export const OpensAtTheFirstUnread: Story = {
  tags: ['visual'],
  args: { messages: [...DELIVERIES.slice(0, 5), ...INSTRUCTIONS], firstUnreadId: 'instruction-1' },
  play: async ({ canvas }) => {
    await expect(await canvas.findByRole('button', { name: /новых сообщени/ })).toBeVisible();
    await expect(isInView(canvas.getByText('Новые сообщения'), canvas.getByRole('log'))).toBe(true);
  },
};

export const ConclusionAboveATallFooter: Story = {
  args: { messages: INSTRUCTIONS, startAtId: 'instruction-12', footer: <div style={{ height: 900 }} /> },
  play: async ({ canvas }) => {
    await expect(isInView(canvas.getByText(/Назначение 12/), canvas.getByRole('log'))).toBe(true);
    await expect(canvas.queryByRole('button', { name: /сообщени/ })).toBeNull();
  },
};

export const ThousandsOfMessages: Story = {
  render: () => <BusyChat count={5000} />,
  play: async ({ canvas, userEvent }) => {
    const log = canvas.getByRole('log');
    const drawn = () => [...log.querySelectorAll<HTMLElement>('[data-message]')];
    await expect(drawn()).toHaveLength(100);

    const read = canvas.getByText('Сообщение 4902');
    log.scrollTop = 0;
    const topBefore = read.getBoundingClientRect().top;
    await canvas.findByText('Сообщение 4870');
    await expect(Math.abs(read.getBoundingClientRect().top - topBefore)).toBeLessThan(2);
    await expect(drawn().filter(({ ariaLive }) => ariaLive !== 'off')).toEqual([]);

    await userEvent.click(canvas.getByRole('button', { name: 'Врач пишет' }));
    await expect(log).toHaveTextContent(/: Сообщение 5001/);
    await expect(canvas.getByRole('button', { name: /^1\sновое сообщение/ })).toBeVisible();
    await expect(Math.abs(read.getBoundingClientRect().top - topBefore)).toBeLessThan(2);

    const first = drawn()[0];
    canvas.getByRole('button', { name: 'Показать более ранние' }).focus({ preventScroll: true });
    await userEvent.keyboard('{Enter}');
    await waitFor(() => expect(drawn()[0]).not.toBe(first));
    await expect(first).toHaveFocus();

    await userEvent.keyboard('{End}');
    await expect(isInView(await canvas.findByText('Сообщение 5001'), log)).toBe(true);
    await waitFor(() => expect(drawn()).toHaveLength(100));
    await expect(log).toHaveFocus();
  },
};

export const FirstUnreadFarFromTheEnd: Story = {
  args: { messages: numberedMessages(1, 500), firstUnreadId: '100' },
  play: async ({ canvas }) => {
    await expect(isInView(await canvas.findByText('Новые сообщения'), canvas.getByRole('log'))).toBe(true);
    await expect(await canvas.findByRole('button', { name: /^39\d\sнов/ })).toBeVisible();
  },
};

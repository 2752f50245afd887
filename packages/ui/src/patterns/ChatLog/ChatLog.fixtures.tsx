import { fn } from 'storybook/test';
import { moscowTime } from '../cabinet.fixtures.ts';
import { MISSED_CALL } from '../ChatPrompt/ChatPrompt.fixtures.ts';
import { ChatPrompt } from '../ChatPrompt/ChatPrompt.tsx';
import type { ChatMessage } from './chat-message.ts';

export const DOCTOR = { side: 'other', author: 'Елена Орлова' } as const;

export const CONVERSATION: ChatMessage[] = [
  {
    ...DOCTOR,
    id: 'booked',
    kind: 'automatic',
    sentAt: moscowTime('18:02', '2027-03-09'),
    text: 'Вы записаны на 10 марта, 11:30 МСК.',
  },
  {
    id: 'complaint',
    side: 'own',
    sentAt: moscowTime('11:21'),
    delivery: 'read',
    text: 'Третий день по утрам давление выше 140.',
    files: [{ id: 1, name: 'давление.pdf', size: 86_000, url: '/files/1' }],
  },
  {
    ...DOCTOR,
    id: 'greeting',
    sentAt: moscowTime('11:29'),
    text: 'Здравствуйте, Анна! Дневник посмотрела, давайте обсудим его по видеосвязи.',
  },
  {
    id: 'call',
    side: 'other',
    kind: 'automatic',
    sentAt: moscowTime('11:35'),
    extra: <ChatPrompt {...MISSED_CALL} onAnswer={fn()} />,
  },
];

/** Numbered messages a minute apart. */
export function numberedMessages(from: number, to: number): ChatMessage[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index).map((number) => ({
    ...DOCTOR,
    id: String(number),
    sentAt: moscowTime('09:00') + number * 60_000,
    text: `Сообщение ${number}`,
  }));
}

import { answer, calls, neverAnswer, refuse, sample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { DeskAt, shows, type Scene } from '../app/desk.fixtures.tsx';

export default {
  title: 'Screens/Desk feedback',
  tags: ['!autodocs'],
  component: DeskAt,
  args: { path: '/feedback' },
  parameters: { layout: 'fullscreen', controls: { disable: true } },
} satisfies Meta<Scene>;

const scene = (args: Partial<Scene>, text: string | RegExp): StoryObj<Scene> => ({
  args,
  play: shows(text),
});

const left = { left_at: sample.openTask.created_at, patient_name: 'Анна Демидова', specialist_name: 'Елена Орлова' };
const notes = { thank_text: 'Спасибо за подробный ответ.', pretension_text: sample.LONG_TEXT };
const rows = [
  { ...left, id: 1042, rating: 2, ...notes },
  { ...left, id: 987, rating: 5 },
];

export const Listed = scene({ replies: [answer(calls.deskFeedback, sample.list(rows))] }, /Благодарность: Спасибо/);
export const Loading = scene({ replies: [neverAnswer(calls.deskFeedback)] }, 'Претензии');
export const Empty = scene({ replies: [answer(calls.deskFeedback, sample.list([]))] }, 'Отзывов пока нет');
export const Failed = scene({ replies: [refuse(calls.deskFeedback, 500)] }, 'Повторить');

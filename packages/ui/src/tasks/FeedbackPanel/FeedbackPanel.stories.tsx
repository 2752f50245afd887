import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { FeedbackPanel } from './FeedbackPanel.tsx';

const thanks = { label: 'Ваша благодарность', text: undefined, actionLabel: 'Поблагодарить', onPress: fn() };
const claim = { label: 'Ваша претензия', text: undefined, actionLabel: 'Написать претензию', onPress: fn() };

const meta = {
  title: 'Patterns/Tasks/FeedbackPanel',
  component: FeedbackPanel,
  args: {
    title: 'Как прошла консультация?',
    hint: 'Оцените от 1 до 5.',
    rating: undefined,
    onRate: fn(),
    notes: [thanks, claim],
  },
  parameters: {
    guide: {
      use: 'Stands at the end of a finished chat. It only asks: the screen confirms the rating and opens the forms.',
      keyboard: { '←, →': 'Move between the hearts.', 'Enter, Space': 'Chooses a heart or presses a button.' },
      accessibility: [
        'A region named by its heading.',
        'A sent text takes the focus from the button that it replaces.',
      ],
    },
  },
} satisfies Meta<typeof FeedbackPanel>;

export default meta;
type Story = StoryObj<typeof meta>;

export const NotRated: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByLabelText('4 из 5'));
    await expect(args.onRate).toHaveBeenCalledWith(4);
  },
};

export const Thanked: Story = {
  tags: ['visual'],
  args: {
    rating: 5,
    hint: 'Спасибо за оценку! Рады, что смогли помочь.',
    notes: [
      { ...thanks, text: 'Всё объяснили спокойно и понятно.\nСпасибо!' },
      { ...claim, isQuiet: true },
    ],
  },
  play: async ({ canvas }) => {
    await expect(canvas.queryByRole('button', { name: 'Поблагодарить' })).toBeNull();
  },
};

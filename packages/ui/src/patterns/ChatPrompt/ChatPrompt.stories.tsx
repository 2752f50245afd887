import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn } from 'storybook/test';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { MISSED_CALL } from './ChatPrompt.fixtures.ts';
import { ChatPrompt } from './ChatPrompt.tsx';

const meta = {
  title: 'Patterns/ChatPrompt',
  component: ChatPrompt,
  args: { ...MISSED_CALL, onAnswer: fn() },
  parameters: {
    guide: {
      use: 'A question with ready answers inside a chat. Set `outcome` only once the server has taken the answer.',
      keyboard: { 'Enter, Space': 'Gives the focused answer.' },
      accessibility: [
        'The answers are a group named by the title.',
        'When the buttons give way to the outcome, the focus moves to it.',
      ],
    },
  },
} satisfies Meta<typeof ChatPrompt>;

export default meta;
type Story = StoryObj<typeof meta>;

export const MissedCall: Story = {
  render: function Answerable(args) {
    const [outcome, setOutcome] = useState<string>();
    return (
      <ChatPrompt
        {...args}
        outcome={outcome}
        onAnswer={(id) => setOutcome(id === 'yes' ? 'Вы ответили: да' : 'Вы ответили: нет')}
      />
    );
  },
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Да' }));
    await expect(canvas.getByText('Вы ответили: да')).toHaveFocus();
  },
};

export const Sending: Story = {
  args: { pendingId: 'yes' },
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Да' }));
    await expect(args.onAnswer).not.toHaveBeenCalled();
    await expect(canvas.getByRole('button', { name: 'Нет' })).toBeDisabled();
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Grid column="wide" align="start">
      <ChatPrompt {...args} />
      <ChatPrompt {...args} pendingId="yes" />
      <ChatPrompt {...args} outcome="Вы ответили: да" />
      <ChatPrompt
        title="Как давно это началось?"
        onAnswer={args.onAnswer}
        answers={['Сегодня', 'Несколько дней назад', 'Больше недели назад'].map((label) => ({ id: label, label }))}
      />
    </Grid>
  ),
};

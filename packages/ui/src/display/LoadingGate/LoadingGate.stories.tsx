import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect } from 'storybook/test';
import { Button } from '../../actions/Button/Button.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { LoadingGate } from './LoadingGate.tsx';

const PATIENTLY = { timeout: 10_000 };

const meta = {
  title: 'Primitives/Feedback/LoadingGate',
  component: LoadingGate,
  args: { isLoading: false, children: <Text>Данные загружены</Text> },
  parameters: {
    guide: {
      use: 'Around content that may load quickly or slowly. Nothing shows for the first 200 ms; a loader that has appeared stays for at least 500 ms.',
      accessibility: ['A quick answer is not announced as loading, and nothing flashes.'],
    },
  },
} satisfies Meta<typeof LoadingGate>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Loaded: Story = {};

export const AnswerRightAfterTheLoaderAppears: Story = {
  render: function Switchable(args) {
    const [isLoading, setLoading] = useState(false);
    return (
      <Stack align="start">
        <Button onPress={() => setLoading(!isLoading)}>{isLoading ? 'Завершить' : 'Загрузить'}</Button>
        <LoadingGate {...args} isLoading={isLoading} />
      </Stack>
    );
  },
  play: async ({ canvas, userEvent }) => {
    const startedAt = performance.now();
    await userEvent.click(canvas.getByRole('button', { name: 'Загрузить' }));
    await canvas.findByRole('status', {}, PATIENTLY);
    await userEvent.click(canvas.getByRole('button', { name: 'Завершить' }));
    await canvas.findByText('Данные загружены', {}, PATIENTLY);
    // A lower bound only, which a slow machine cannot break.
    await expect(performance.now() - startedAt).toBeGreaterThan(650);
  },
};

import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Inline } from '../../layout/Inline/Inline.tsx';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { Text } from './Text.tsx';

const meta = {
  title: 'Foundations/Text',
  component: Text,
  args: { children: 'Измеряйте давление утром и вечером, сидя и в покое.' },
  parameters: {
    guide: {
      use: 'For all running text. Use `muted` for what supports the main line, and a status tone only together with words that say the same.',
      accessibility: [
        'Sizes are in rem, so they follow the browser’s setting and large text.',
        'Every tone measures at least 5.4:1 on the page and on a surface.',
        'Text cut by `maxLines` stays whole for a screen reader.',
      ],
    },
  },
} satisfies Meta<typeof Text>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Paragraph: Story = {};

export const TypedByAPatient: Story = {
  args: { multiline: true, children: 'Утром: 141/91\nВечером: <b>128/82</b>' },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('paragraph').innerText).toBe('Утром: 141/91\nВечером: <b>128/82</b>');
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: ({ children }) => (
    <Stack gap={2}>
      <Text size="lead" weight="strong">
        Вводная строка
      </Text>
      <Text>{children}</Text>
      <Text size="small" tone="muted">
        Пояснение под полем
      </Text>
      <Text size="caption" tone="muted">
        Подпись на графике
      </Text>
      <Inline gap={4}>
        <Text tone="accent">Выбрано</Text>
        <Text tone="good">В норме</Text>
        <Text tone="warning">Повышено</Text>
        <Text tone="danger">Опасно</Text>
        <Text tone="progress">В работе</Text>
      </Inline>
      <Text numeric weight="bold">
        111/71 · 128/82 · 36,6
      </Text>
      <Text maxLines={1}>{'Третий день по утрам кружится голова. '.repeat(8)}</Text>
    </Stack>
  ),
};

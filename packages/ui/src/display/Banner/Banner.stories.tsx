import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Button } from '../../actions/Button/Button.tsx';
import { Link } from '../../actions/Link/Link.tsx';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { Banner } from './Banner.tsx';

const meta = {
  title: 'Primitives/Feedback/Banner',
  component: Banner,
  args: { children: 'В ночь на 12 марта, с 00:00 до 06:00 МСК, кабинет может работать медленнее.' },
  parameters: {
    guide: {
      use: 'A message that stays where it applies. For a passing confirmation, use a toast.',
      keyboard: { Tab: 'Reaches the action and the close button.' },
      accessibility: ['`danger` is an alert; the other tones are a status.', 'The icon’s shape repeats the tone.'],
    },
  },
} satisfies Meta<typeof Banner>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Dismissible: Story = {
  args: { title: 'Плановые работы', onDismiss: fn() },
  play: async ({ args, canvas, userEvent }) => {
    await expect(canvas.getByRole('status')).toHaveTextContent('Плановые работы');
    await userEvent.click(canvas.getByRole('button', { name: 'Скрыть сообщение' }));
    await expect(args.onDismiss).toHaveBeenCalledOnce();
  },
};

export const SlotTaken: Story = {
  args: { tone: 'danger', children: 'Это время только что заняли. Выберите другое.' },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('alert')).toHaveTextContent('заняли');
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Stack gap={3}>
      <Banner {...args} title="Плановые работы" onDismiss={fn()} />
      <Banner tone="good">Вы записаны на 11 марта, 17:30 МСК.</Banner>
      <Banner tone="warning" action={<Link href="/health">Добавить измерение</Link>}>
        Температуру не измеряли 12 дней.
      </Banner>
      <Banner tone="danger" title="Не удалось отправить" action={<Button size="compact">Повторить</Button>}>
        Текст и файлы сохранены.
      </Banner>
      <Banner tone="progress">Врач изучает ваши анализы.</Banner>
      <Banner tone="neutral">Консультация завершена.</Banner>
    </Stack>
  ),
};

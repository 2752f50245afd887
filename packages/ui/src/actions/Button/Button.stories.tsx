import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { IconAdd } from '../../foundations/Icon/glyphs.ts';
import { Inline } from '../../layout/Inline/Inline.tsx';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { Button } from './Button.tsx';

const meta = {
  title: 'Primitives/Actions/Button',
  component: Button,
  args: { children: 'Получить консультацию', onPress: fn() },
  parameters: {
    guide: {
      use: 'For an action on the current page. Label it with a verb. To go to another page, use ButtonLink.',
      keyboard: { 'Enter, Space': 'Presses the button.' },
      accessibility: [
        'The target is at least 44 px high and its label wraps instead of being cut.',
        'A pending button keeps the focus and its label, and ignores further presses.',
        'A blocked button is announced as unavailable but stays focusable and pressable, so the form can name the cause.',
      ],
    },
  },
} satisfies Meta<typeof Button>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Primary: Story = {
  play: async ({ args, userEvent }) => {
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    await expect(args.onPress).toHaveBeenCalledOnce();
  },
};

export const Pending: Story = {
  args: { isPending: true },
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button'));
    await expect(args.onPress).not.toHaveBeenCalled();
  },
};

export const BlockedByAnInvalidForm: Story = {
  args: { isBlocked: true },
  play: async ({ args, canvas, userEvent }) => {
    await expect(canvas.getByRole('button')).toHaveAttribute('aria-disabled', 'true');
    await userEvent.click(canvas.getByRole('button'));
    await expect(args.onPress).toHaveBeenCalledOnce();
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: () => (
    <Stack align="start">
      <Inline>
        <Button>Сохранить</Button>
        <Button variant="secondary">Изменить</Button>
        <Button variant="quiet">Не сейчас</Button>
        <Button variant="danger">Удалить</Button>
      </Inline>
      <Inline>
        <Button icon={IconAdd}>Добавить измерение</Button>
        <Button variant="secondary" size="compact">
          Повторить
        </Button>
      </Inline>
      <Inline>
        <Button isPending>Отправляем</Button>
        <Button isBlocked>Продолжить</Button>
        <Button isDisabled>Недоступно</Button>
      </Inline>
      <Button fullWidth>Записаться на повторную консультацию к врачу-оториноларингологу</Button>
    </Stack>
  ),
};

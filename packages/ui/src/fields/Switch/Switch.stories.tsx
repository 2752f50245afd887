import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { controlled } from '../Field/field.fixtures.tsx';
import { Switch } from './Switch.tsx';

const meta = {
  title: 'Primitives/Choices/Switch',
  component: Switch,
  render: controlled(Switch),
  args: { label: 'Напоминать о лекарствах', value: false, onChange: fn() },
  parameters: {
    guide: {
      use: 'For a setting that takes effect at once. For an answer that is submitted, use Checkbox.',
      keyboard: { Space: 'Turns it on or off.' },
      accessibility: ['The state shows in the thumb’s position, not in colour alone.', 'The whole row is the target.'],
    },
  },
} satisfies Meta<typeof Switch>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Toggled: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('switch'));
    await expect(args.onChange).toHaveBeenLastCalledWith(true);
    await userEvent.keyboard(' ');
    await expect(args.onChange).toHaveBeenLastCalledWith(false);
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Grid gap={6} align="start" column="wide">
      <Switch {...args} description="За 10 минут до приёма" />
      <Switch {...args} value />
      <Switch {...args} error="Не удалось сохранить. Попробуйте ещё раз" />
      <Switch {...args} value isDisabled />
    </Grid>
  ),
};

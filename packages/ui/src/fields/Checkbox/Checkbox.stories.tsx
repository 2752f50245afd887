import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { controlled } from '../Field/field.fixtures.tsx';
import { Checkbox } from './Checkbox.tsx';

const meta = {
  title: 'Primitives/Choices/Checkbox',
  component: Checkbox,
  render: controlled(Checkbox),
  args: { label: 'Чужое устройство', value: false, onChange: fn() },
  parameters: {
    guide: {
      use: 'For a yes or no that is submitted with a form. Never tick a consent in advance. With `isRequired` the Form waits for the tick.',
      keyboard: { Space: 'Ticks or unticks.' },
      accessibility: [
        'The label is part of the target.',
        'Links stand under the label, so that opening a document does not tick the box.',
      ],
    },
  },
} satisfies Meta<typeof Checkbox>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Toggled: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('checkbox'));
    await expect(args.onChange).toHaveBeenLastCalledWith(true);
    await userEvent.keyboard(' ');
    await expect(args.onChange).toHaveBeenLastCalledWith(false);
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Grid gap={6} align="start" column="wide">
      <Checkbox {...args} description="Не сохранять данные после выхода" />
      <Checkbox {...args} value />
      <Checkbox
        {...args}
        label="Даю согласие на обработку персональных данных и сведений о здоровье"
        error="Обязательно для заполнения"
      />
      <Checkbox {...args} value isDisabled />
    </Grid>
  ),
};

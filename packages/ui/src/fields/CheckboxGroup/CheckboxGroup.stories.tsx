import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { controlled, symptoms } from '../Field/field.fixtures.tsx';
import { CheckboxGroup } from './CheckboxGroup.tsx';

const meta = {
  title: 'Primitives/Choices/CheckboxGroup',
  component: CheckboxGroup,
  render: controlled(CheckboxGroup),
  args: { label: 'Жалобы', value: [], options: symptoms, onChange: fn() },
  parameters: {
    guide: {
      use: 'For several of a few options that are long or need a description.',
      keyboard: { Tab: 'Moves between options.', Space: 'Ticks or unticks.' },
      accessibility: ['The label and the error belong to the group.', 'Each row is at least 44 px high.'],
    },
  },
} satisfies Meta<typeof CheckboxGroup>;

export default meta;
type Story = StoryObj<typeof meta>;

export const SeveralChosen: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('checkbox', { name: 'Температура' }));
    await userEvent.keyboard('{Shift>}{Tab}{/Shift} ');
    await expect(args.onChange).toHaveBeenLastCalledWith(['cough', 'fever']);
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Grid gap={6} align="start" column="wide">
      <CheckboxGroup {...args} value={['cough', 'headache']} />
      <CheckboxGroup {...args} error="Обязательно для заполнения" />
      <CheckboxGroup {...args} value={['fever']} isDisabled />
    </Grid>
  ),
};

import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { controlled, specialities } from '../Field/field.fixtures.tsx';
import { RadioGroup } from './RadioGroup.tsx';

const meta = {
  title: 'Primitives/Choices/RadioGroup',
  component: RadioGroup,
  render: controlled(RadioGroup),
  args: { label: 'Специальность', value: null, options: specialities, onChange: fn() },
  parameters: {
    guide: {
      use: 'For one of a few options, all in view. Choose none in advance when the answer is about the patient.',
      keyboard: { Tab: 'Enters and leaves the group.', Arrows: 'Choose the next or the previous option.' },
      accessibility: [
        'The whole row is the target, at least 44 px high.',
        'The label and the error belong to the group.',
      ],
    },
  },
} satisfies Meta<typeof RadioGroup>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Chosen: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('radio', { name: 'Кардиолог' }));
    await userEvent.keyboard('{ArrowDown}');
    await expect(args.onChange).toHaveBeenLastCalledWith('neurologist');
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Grid gap={6} align="start" column="wide">
      <RadioGroup {...args} value="cardiologist" />
      <RadioGroup
        {...args}
        label="Пол"
        orientation="horizontal"
        options={[
          { value: 'female', label: 'Женский' },
          { value: 'male', label: 'Мужской' },
        ]}
        error="Обязательно для заполнения"
      />
    </Grid>
  ),
};

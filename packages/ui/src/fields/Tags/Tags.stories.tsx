import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { controlled, symptoms } from '../Field/field.fixtures.tsx';
import { Tags } from './Tags.tsx';

const meta = {
  title: 'Primitives/Choices/Tags',
  component: Tags,
  render: controlled(Tags),
  args: { label: 'Жалобы', value: [], options: symptoms, onChange: fn() },
  parameters: {
    guide: {
      use: 'For several short words out of a dozen or so, such as symptoms.',
      keyboard: { Tab: 'Moves between tags.', Space: 'Chooses or drops a tag.' },
      accessibility: [
        'Tags are announced as checkboxes in a named group.',
        'A chosen tag has a tick instead of a plus and keeps its width, so nothing moves under the finger.',
      ],
    },
  },
} satisfies Meta<typeof Tags>;

export default meta;
type Story = StoryObj<typeof meta>;

export const SeveralChosen: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('checkbox', { name: 'Температура' }));
    await userEvent.keyboard('{Shift>}{Tab}{/Shift} ');
    await expect(args.onChange).toHaveBeenLastCalledWith(['cough', 'fever']);
  },
};

export const KeepsAValueNoLongerOffered: Story = {
  args: { value: ['nausea'] },
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('checkbox', { name: 'Кашель' }));
    await expect(args.onChange).toHaveBeenLastCalledWith(['cough', 'nausea']);
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Grid gap={6} align="start" column="wide">
      <Tags {...args} value={['cough', 'headache']} />
      <Tags {...args} error="Обязательно для заполнения" />
      <Tags {...args} value={['fever']} isDisabled />
    </Grid>
  ),
};

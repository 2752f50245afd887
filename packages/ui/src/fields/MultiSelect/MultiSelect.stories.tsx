import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { Opened } from '../../overlays/Popover/popover.fixtures.tsx';
import { controlled, symptoms } from '../Field/field.fixtures.tsx';
import { listDriver } from '../OptionList/list.driver.ts';
import { MultiSelect } from './MultiSelect.tsx';

const meta = {
  title: 'Primitives/Choices/MultiSelect',
  component: MultiSelect,
  render: controlled(MultiSelect),
  args: { label: 'Жалобы', value: [], options: symptoms, onChange: fn() },
  parameters: {
    guide: {
      use: 'For several of many options, where there is no room to show them all as Tags or a CheckboxGroup.',
      keyboard: {
        'Enter, Space': 'Open the list; tick or untick an option.',
        Escape: 'Closes the list and keeps the ticks.',
      },
      accessibility: ['The list stays open between ticks.', 'Every chosen option is written out on the button.'],
    },
  },
} satisfies Meta<typeof MultiSelect>;

export default meta;
type Story = StoryObj<typeof meta>;

export const SeveralChosen: Story = {
  play: async ({ args, canvas, userEvent }) => {
    const list = listDriver(userEvent);
    await userEvent.click(canvas.getByRole('button'));
    await list.pick('Слабость');
    await list.pick('Кашель');
    await userEvent.keyboard('{Escape}');
    await list.expectClosed();
    await expect(args.onChange).toHaveBeenLastCalledWith(['cough', 'weakness']);
    await expect(canvas.getByRole('button')).toHaveTextContent('Кашель, Слабость');
  },
};

export const AllStates: Story = {
  tags: ['visual', '!autodocs'],
  render: (args) => (
    <Grid gap={6} align="start" column="wide">
      <MultiSelect {...args} error="Обязательно для заполнения" />
      <MultiSelect {...args} value={['fever']} isDisabled />
      <Opened height={280}>
        <MultiSelect {...args} value={['cough', 'headache']} />
      </Opened>
    </Grid>
  ),
};

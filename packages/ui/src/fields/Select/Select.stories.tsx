import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { Opened } from '../../overlays/Popover/popover.fixtures.tsx';
import { expectFocus } from '../Field/field.driver.ts';
import { controlled, specialities } from '../Field/field.fixtures.tsx';
import { listDriver } from '../OptionList/list.driver.ts';
import { Select } from './Select.tsx';

const meta = {
  title: 'Primitives/Choices/Select',
  component: Select,
  render: controlled(Select),
  args: { label: 'Специальность', value: null, options: specialities, onChange: fn() },
  parameters: {
    guide: {
      use: 'For one of about five to thirty options. Fewer read better as a RadioGroup; more need a ComboBox.',
      keyboard: {
        'Enter, Space, arrows': 'Open the list and move in it.',
        Letters: 'Jump to an option.',
        Escape: 'Closes the list.',
      },
      accessibility: [
        'The chosen option has a tick as well as a colour.',
        'A long option wraps instead of being cut.',
        'The hint and the error are the field’s description; an error is announced and has an icon as well as a colour.',
      ],
    },
  },
} satisfies Meta<typeof Select>;

export default meta;
type Story = StoryObj<typeof meta>;

export const ByMouse: Story = {
  play: async ({ args, canvas, userEvent }) => {
    const list = listDriver(userEvent);
    await userEvent.click(canvas.getByRole('button'));
    await list.pick('Невролог');
    await list.expectClosed();
    await expect(args.onChange).toHaveBeenLastCalledWith('neurologist');
  },
};

export const ByKeyboard: Story = {
  play: async ({ args, canvas, userEvent }) => {
    const list = listDriver(userEvent);
    await userEvent.keyboard('{Tab}{ArrowDown}');
    await expectFocus(await list.option('Терапевт'));
    await userEvent.keyboard('{ArrowDown}{Enter}');
    await list.expectClosed();
    await expect(args.onChange).toHaveBeenLastCalledWith('cardiologist');
    await expectFocus(canvas.getByRole('button'));
  },
};

export const NoOptions: Story = {
  args: { options: [] },
  play: async ({ canvas, userEvent }) => {
    const list = listDriver(userEvent);
    await userEvent.click(canvas.getByRole('button'));
    await list.expectNote(/Нет вариантов/);
  },
};

export const AllStates: Story = {
  tags: ['visual', '!autodocs'],
  render: (args) => (
    <Grid gap={6} align="start" column="wide">
      <Select {...args} error="Обязательно для заполнения" />
      <Select {...args} value="therapist" isDisabled />
      <Opened height={320}>
        <Select {...args} value="cardiologist" />
      </Opened>
    </Grid>
  ),
};

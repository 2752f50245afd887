import type { Meta, StoryObj } from '@storybook/react-vite';
import { TimeZoneContext } from '../../foundations/UiProvider/time-zone.ts';
import { useState } from 'react';
import { expect, fn, within } from 'storybook/test';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { DOCTORS, slotsFrom } from './SlotPicker.fixtures.tsx';
import { SlotPicker } from './SlotPicker.tsx';

const meta = {
  title: 'Patterns/SlotPicker',
  component: SlotPicker,
  args: { value: null, onChange: fn() },
  render: function Controlled(args) {
    const [value, setValue] = useState(args.value);
    return <SlotPicker {...args} value={value} onChange={setValue} />;
  },
  parameters: {
    guide: {
      use: 'For choosing a time on one Moscow day, from one list or from several doctors. Times follow the zone of UiProvider.',
      keyboard: { 'Arrow keys': 'Choose the previous or next free time, across doctors.' },
      accessibility: [
        'All slots are one radio group, and each doctor is a named group within it.',
        'Each slot is spoken with its date, and outside Moscow time with both clocks.',
        'Slots that fall on another day for the reader stand under that day’s name.',
        'A taken slot is struck through as well as dimmed.',
      ],
    },
  },
} satisfies Meta<typeof SlotPicker>;

export default meta;
type Story = StoryObj<typeof SlotPicker>;

export const FullDay: Story = {
  args: { slots: slotsFrom('08:00', 28) },
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('radio', { name: /09:30/ }));
    await userEvent.keyboard('{ArrowRight}');
    await expect(canvas.getByRole('radio', { name: /10:00/ })).toBeDisabled();
    await expect(canvas.getByRole('radio', { name: /10:30/ })).toBeChecked();
  },
};

export const TwoDoctors: Story = {
  args: { groups: DOCTORS, value: 'orlova-0' },
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(
      within(canvas.getByRole('group', { name: 'Павел Громов' })).getByRole('radio', { name: /10:30/ }),
    );
    await expect(canvas.getByRole('radio', { checked: true })).toHaveAccessibleName(/10:30/);
  },
};

export const PastMidnightInVladivostok: Story = {
  globals: { timeZone: 'Asia/Vladivostok' },
  args: { slots: slotsFrom('08:00', 28) },
  play: async ({ canvas }) => {
    await expect(canvas.getByText('Ночь · пятница, 12 марта по вашему времени')).toBeVisible();
    await expect(
      canvas.getByRole('radio', { name: /12\sмарта, 01:00 по вашему времени \(11\sмарта, 18:00\sМСК\)/ }),
    ).toBeEnabled();
  },
};

export const ChosenSlotWasTaken: Story = {
  args: { slots: slotsFrom('08:00', 6), value: 'any-4' },
  play: async ({ canvas, userEvent }) => {
    await expect(canvas.queryByRole('radio', { checked: true })).not.toBeInTheDocument();
    await userEvent.tab();
    await expect(canvas.getByRole('radio', { name: /08:00/ })).toHaveFocus();
  },
};

export const NoFreeTime: Story = { args: { slots: [] } };

export const Loading: Story = { args: { slots: [], isLoading: true } };

export const AllStates: Story = {
  tags: ['visual'],
  render: ({ onChange }) => (
    <Grid column="wide" align="start">
      <SlotPicker slots={slotsFrom('08:00', 28)} value="any-10" onChange={onChange} />
      <TimeZoneContext value="Asia/Vladivostok">
        <SlotPicker groups={DOCTORS} value="orlova-3" onChange={onChange} />
      </TimeZoneContext>
      <SlotPicker slots={[]} value={null} onChange={onChange} isLoading />
    </Grid>
  ),
};

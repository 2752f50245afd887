import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { textDriver } from '../Field/field.driver.ts';
import { controlled } from '../Field/field.fixtures.tsx';
import { TextArea } from './TextArea.tsx';

const meta = {
  title: 'Primitives/Fields/TextArea',
  component: TextArea,
  render: controlled(TextArea),
  args: { label: 'Что вас беспокоит?', value: '', onChange: fn() },
  parameters: {
    guide: {
      use: 'For free text of several lines. It grows with the text up to half the screen, then scrolls.',
      keyboard: { Enter: 'Starts a new line.' },
      accessibility: [
        'Text over the limit is kept and reported, never cut.',
        'The counter is part of the description and is not announced on every key.',
      ],
    },
  },
} satisfies Meta<typeof TextArea>;

export default meta;
type Story = StoryObj<typeof meta>;

export const GrowsWithItsText: Story = {
  play: async ({ args, userEvent }) => {
    const field = textDriver(userEvent, args.label);
    const height = field.input().offsetHeight;
    await field.paste('Кашель\n'.repeat(6));
    await expect(field.input().offsetHeight).toBeGreaterThan(height);
    await expect(field.input().scrollHeight).toBe(field.input().clientHeight);
  },
};

export const OverTheLimit: Story = {
  args: { maxLength: 20 },
  play: async ({ args, userEvent }) => {
    const field = textDriver(userEvent, args.label);
    await field.paste('Третий день болит голова');
    await field.expectText('Третий день болит голова');
    await field.expectError('Не больше 20 символов');
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Grid gap={6} align="start" column="wide">
      <TextArea {...args} placeholder="Когда началось и что уже принимали" />
      <TextArea {...args} maxLength={2000} value="Третий день по утрам давление выше 140, к вечеру болит затылок." />
      <TextArea {...args} maxLength={20} value="Третий день болит голова" />
      <TextArea {...args} value="Кашель" isDisabled />
    </Grid>
  ),
};

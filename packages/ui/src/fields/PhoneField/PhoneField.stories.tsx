import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { textDriver } from '../Field/field.driver.ts';
import { controlled } from '../Field/field.fixtures.tsx';
import { PhoneField } from './PhoneField.tsx';

const meta = {
  title: 'Primitives/Fields/PhoneField',
  component: PhoneField,
  render: controlled(PhoneField),
  args: { label: 'Телефон', value: '', onChange: fn() },
  parameters: {
    guide: {
      use: 'For a phone number of any country. It understands the ways people write one (with 8, +7, 810 or no prefix) and gives international digits. Extra digits are reported rather than cut off, because a cut number may be a stranger’s.',
      keyboard: {
        Digits: 'Are masked as they are typed; the country follows the number.',
        'Backspace, Delete': 'Step over brackets and dashes.',
        'Shift+Tab': 'Goes to the list of countries.',
      },
      accessibility: [
        'The caret stays beside its digit when the mask moves.',
        'The country list is a native select with its own name.',
        'The hint and the error are the field’s description; an error is announced and has an icon as well as a colour.',
      ],
    },
  },
} satisfies Meta<typeof PhoneField>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Typed: Story = {
  play: async ({ args, userEvent }) => {
    const field = textDriver(userEvent, args.label);
    for (const keys of ['9000000001', '89000000001', '+79000000001']) {
      await field.type(keys);
      await field.expectText('+7(900)000-0001');
      await expect(args.onChange).toHaveBeenLastCalledWith('79000000001');
    }
  },
};

export const Pasted: Story = {
  args: { value: '7916' },
  play: async ({ args, userEvent }) => {
    const field = textDriver(userEvent, args.label);
    await userEvent.click(field.input());
    await userEvent.paste('+7 900 000-00-01');
    await expect(args.onChange).toHaveBeenLastCalledWith('79000000001');
  },
};

export const CorrectedInTheMiddle: Story = {
  args: { value: '79161234567' },
  play: async ({ args, userEvent }) => {
    const field = textDriver(userEvent, args.label);
    await userEvent.type(field.input(), '{Backspace}{Backspace}25', { initialSelectionStart: 7 });
    await field.expectText('+7(925)123-4567');
  },
};

export const AnotherCountry: Story = {
  play: async ({ args, canvas, userEvent }) => {
    const field = textDriver(userEvent, args.label);
    const country = canvas.getByRole('combobox', { name: 'Код страны' });
    await userEvent.selectOptions(country, await canvas.findByText('Беларусь +375'));
    await field.type('80294911911');
    await field.expectText('+375 29 491 19 11');
    await field.type('+77710009998');
    await expect(country).toHaveValue('KZ');
  },
};

export const Unfinished: Story = {
  play: async ({ args, userEvent }) => {
    const field = textDriver(userEvent, args.label);
    await field.type('916123');
    await userEvent.tab();
    await field.expectError('не хватает цифр');
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Grid gap={6} align="start" column="wide">
      <PhoneField {...args} description="Пришлём код в СМС" />
      <PhoneField {...args} value="79000000001" />
      <PhoneField {...args} value="375294911911" />
      <PhoneField {...args} value="7916123" error="Неверный формат телефона: не хватает цифр" />
      <PhoneField {...args} value="77710009998" isDisabled />
    </Grid>
  ),
};

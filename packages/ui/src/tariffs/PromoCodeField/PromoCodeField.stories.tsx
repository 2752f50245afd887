import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Banner } from '../../display/Banner/Banner.tsx';
import { PromoCodeField } from './PromoCodeField.tsx';

const meta = {
  title: 'Patterns/Tariffs/PromoCodeField',
  component: PromoCodeField,
  args: { value: '', onChange: fn(), onApply: fn() },
  parameters: {
    guide: {
      use: 'Takes a promo code. It stays open, with its text, whatever the answer.',
      keyboard: { Enter: 'Applies the code.' },
      accessibility: [
        'A refusal stands under the field, which takes the focus.',
        'Passing through the empty field is not an error.',
        'When «Убрать» goes, the focus moves to «Применить».',
      ],
    },
  },
} satisfies Meta<typeof PromoCodeField>;

export default meta;
type Story = StoryObj<typeof meta>;

export const EmptyCodeIsNotSent: Story = {
  args: { value: '  ' },
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.tab();
    await userEvent.tab();
    await expect(canvas.getByRole('textbox')).toBeValid();
    await userEvent.keyboard('{Enter}');
    await expect(await canvas.findByText('Введите промокод')).toBeVisible();
    await expect(args.onApply).not.toHaveBeenCalled();
  },
};

export const Checking: Story = { args: { value: 'ЗАБОТА', isPending: true } };

export const Refused: Story = { args: { value: 'ЁЛКА', error: 'Срок промокода истёк: он действовал по 10.01.2027.' } };

export const Applied: Story = {
  tags: ['visual'],
  args: { value: 'ЗАБОТА', onRemove: fn(), children: <Banner tone="good">Промокод применён</Banner> },
};

import type { Meta, StoryObj } from '@storybook/react-vite';
import { CalendarClock, Scale, Stethoscope } from 'lucide-react';
import { expect, fn } from 'storybook/test';
import { Text } from '../../foundations/Text/Text.tsx';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { controlled } from '../Field/field.fixtures.tsx';
import { ChoiceCards, type ChoiceCardOption } from './ChoiceCards.tsx';

const services: ChoiceCardOption[] = [
  {
    value: 'duty',
    title: 'Дежурный терапевт',
    description: 'Ответит в чате или по видео',
    icon: Stethoscope,
    trailing: (
      <Text as="span" size="small" tone="good" weight="medium">
        Входит в карту
      </Text>
    ),
  },
  {
    value: 'planned',
    title: 'Запись к специалисту',
    description: 'Кардиолог, невролог, оториноларинголог и другие',
    icon: CalendarClock,
  },
  { value: 'legal', title: 'Юрист', description: 'Не входит в вашу карту', icon: Scale, isDisabled: true },
];

const meta = {
  title: 'Primitives/Choices/ChoiceCards',
  component: ChoiceCards,
  render: controlled(ChoiceCards),
  args: { label: 'Услуга', value: null, options: services, onChange: fn() },
  parameters: {
    guide: {
      use: 'For a choice that deserves a description or a price: a service, a service card. Arrow keys choose as they move, so go on with a button rather than on change.',
      keyboard: { Tab: 'Enters and leaves the group.', Arrows: 'Choose the next or the previous card.' },
      accessibility: [
        'Each card is one radio, named by all of its text.',
        'The chosen card has a filled mark as well as a coloured border.',
      ],
    },
  },
} satisfies Meta<typeof ChoiceCards>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Chosen: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByText('Дежурный терапевт'));
    await expect(args.onChange).toHaveBeenLastCalledWith('duty');
    await userEvent.keyboard('{ArrowDown}');
    await expect(canvas.getByRole('radio', { name: /Запись к специалисту/ })).toBeChecked();
  },
};

export const Carousel: Story = { args: { layout: 'carousel', value: 'duty' } };

export const RefusedChoice: Story = {
  args: { value: 'planned', error: 'Специалисты временно не принимают' },
  play: async ({ canvas }) => {
    const danger = getComputedStyle(canvas.getByText('Специалисты временно не принимают')).color;
    const marked = [...canvas.getByRole('radiogroup').querySelectorAll('label, label > span')].filter(
      (part) => getComputedStyle(part).borderTopColor === danger,
    );
    await expect(marked).toEqual([canvas.getByRole('radio', { checked: true }).closest('label')]);
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Stack gap={6}>
      <ChoiceCards {...args} value="duty" />
      <ChoiceCards
        {...args}
        label="Карта"
        options={[
          { value: 'family', title: 'Семейная' },
          { value: 'personal', title: 'Личная' },
        ]}
        error="Обязательно для заполнения"
      />
    </Stack>
  ),
};

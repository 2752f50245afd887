import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Text } from '../../foundations/Text/Text.tsx';
import { WHOLE_PAGE } from '../../patterns/cabinet.fixtures.ts';
import { EmergencyNotice } from '../../patterns/EmergencyNotice/EmergencyNotice.tsx';
import { EntryPage } from '../../patterns/EntryPage/EntryPage.tsx';
import { Tour, type TourSlide } from './Tour.tsx';

const slides: TourSlide[] = [
  { scene: 'consultation', title: 'Врач на связи', text: 'Опишите, что беспокоит, и получите ответ в чате.' },
  { scene: 'booking', title: 'В удобное время', text: 'Выберите день и час. Запись можно перенести.' },
  { scene: 'family', title: 'Для всей семьи', text: 'Записывайте детей и родителей из своего кабинета.' },
];

const meta = {
  title: 'Patterns/Tour',
  component: Tour,
  args: { title: 'Здравствуйте!', slides, onClose: fn() },
  render: (args) => (
    <EntryPage brand="Личный кабинет" title="Вход" greeting={<Tour {...args} />} footer={<EmergencyNotice />}>
      <Text tone="muted">Здесь стоит форма входа.</Text>
    </EntryPage>
  ),
  parameters: {
    ...WHOLE_PAGE,
    guide: {
      use: 'To greet a first-time visitor beside the sign-in form, never instead of it. For a row of cards inside a page, use Carousel.',
      keyboard: { Tab: 'Reaches the tour after the form.', 'Enter, Space': 'Turns the slide, or closes the tour.' },
      accessibility: [
        'It never turns by itself and never takes the focus.',
        'Each turn is announced with the number of the slide and its words.',
        'The slides go round, so a button is never disabled under the focus.',
        'Its height is the same on every slide.',
      ],
    },
  },
} satisfies Meta<typeof Tour>;

export default meta;
type Story = StoryObj<typeof meta>;

export const ReadByKeyboard: Story = {
  play: async ({ canvas, userEvent, args }) => {
    const next = canvas.getByRole('button', { name: 'Следующий слайд' });
    const { top } = next.getBoundingClientRect();
    await userEvent.click(canvas.getByRole('heading', { level: 1 }));
    await userEvent.keyboard('{Tab}{Tab}{Tab}');
    await expect(next).toHaveFocus();
    await userEvent.keyboard('{Enter}{Enter}');
    await expect(canvas.getByRole('status')).toHaveTextContent('3 из 3. Для всей семьи');
    await expect(canvas.getByRole('heading', { level: 3 })).toHaveTextContent('Для всей семьи');
    await expect(next.getBoundingClientRect().top).toBe(top);
    await userEvent.keyboard('{Shift>}{Tab}{Tab}{/Shift}');
    await expect(canvas.getByRole('button', { name: 'Понятно' })).toHaveFocus();
    await userEvent.keyboard('{Enter}');
    await expect(args.onClose).toHaveBeenCalledOnce();
  },
};

export const LongWords: Story = {
  args: {
    slides: slides.map((slide) => ({ ...slide, text: `${slide.text} `.repeat(4) })),
  },
  globals: { viewport: { value: 'phone' } },
};

export const AllStates: Story = { args: { slides: [...slides.slice(1), ...slides.slice(0, 1)] }, tags: ['visual'] };

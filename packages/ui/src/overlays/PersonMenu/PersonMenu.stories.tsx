import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { expectFocus } from '../../fields/Field/field.driver.ts';
import { PersonMenu } from './PersonMenu.tsx';

const meta = {
  title: 'Primitives/Overlays/PersonMenu',
  component: PersonMenu,
  args: {
    label: 'К врачу',
    title: 'Кого записать к врачу',
    people: [
      { id: 1, name: 'Анна Демидова', shortName: 'Анна', detail: 'Это вы' },
      { id: 2, name: 'Михаил Демидов', shortName: 'Михаил', detail: 'Ребёнок · 7 лет' },
      {
        id: 3,
        name: 'Александра-Виктория Константинопольская',
        shortName: 'Александра-Виктория',
        detail: 'Бабушка или дедушка · 84 года',
      },
    ],
    value: 1,
    onChange: fn(),
    manage: { label: 'Семья', href: '/family' },
  },
  parameters: {
    guide: {
      use: 'By the title of a page whose actions concern one member of the family. Inside a form, use ChoiceCards.',
      keyboard: {
        'Enter, Space, Down': 'Open the menu.',
        'Arrows, letters': 'Move between people.',
        Enter: 'Chooses the person and closes the menu.',
        Escape: 'Closes it with no change.',
      },
      accessibility: [
        'The button says what the choice is for and who is chosen.',
        'The chosen person has a tick, not only a colour, and is announced as checked.',
      ],
    },
  },
} satisfies Meta<typeof PersonMenu>;

export default meta;

type Story = StoryObj<typeof meta>;

export const ChosenByKeyboard: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    await expectFocus(await screen.findByRole('menuitemradio', { name: /Анна/, checked: true }));
    await userEvent.keyboard('{ArrowDown}{Enter}');
    await expect(args.onChange).toHaveBeenCalledWith(2);
    await expectFocus(await canvas.findByRole('button', { name: /К врачу/ }));
  },
};

export const LongName: Story = { args: { value: 3 }, globals: { viewport: { value: 'phone' } } };

export const AllStates: Story = {
  tags: ['visual', '!autodocs'],
  args: { value: 2 },
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button'));
    await screen.findByRole('menuitemradio', { name: /Михаил/, checked: true });
  },
};

import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { Accordion } from './Accordion.tsx';
import { AccordionGroup } from './AccordionGroup.tsx';

const meta = {
  title: 'Primitives/Display/Accordion',
  component: Accordion,
  args: {
    title: 'Как подготовиться к консультации?',
    children: 'Держите под рукой список лекарств и последние анализы.',
  },
  parameters: {
    guide: {
      use: 'For detail that most readers can skip. One stands alone; several go in an AccordionGroup.',
      keyboard: { 'Enter, Space': 'Opens or closes the section.' },
      accessibility: [
        'The title is a heading that holds a button with `aria-expanded`.',
        'The browser’s find-in-page opens a closed section.',
      ],
    },
  },
} satisfies Meta<typeof Accordion>;

export default meta;
type Story = StoryObj<typeof Accordion>;

export const SingleSection: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { expanded: false }));
    await expect(canvas.getByRole('button', { expanded: true })).toHaveFocus();
    await userEvent.keyboard('{Enter}');
    await expect(canvas.getByRole('button', { expanded: false })).toHaveFocus();
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Stack>
      <Accordion {...args} />
      <AccordionGroup>
        <Accordion title="Можно ли перенести запись?" defaultOpen>
          Да, на странице консультации.
        </Accordion>
        <Accordion title="Кто видит мои данные?">Только вы и ваш врач.</Accordion>
      </AccordionGroup>
    </Stack>
  ),
};

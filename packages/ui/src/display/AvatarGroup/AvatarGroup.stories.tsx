import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, waitFor, within } from 'storybook/test';
import { Card } from '../../layout/Card/Card.tsx';
import { Inline } from '../../layout/Inline/Inline.tsx';
import { AvatarGroup } from './AvatarGroup.tsx';

const FAMILY = [
  { name: 'Анна Соколова', detail: 'Владелец карты' },
  { name: 'Игорь Соколов' },
  { name: 'Миша Соколов' },
  { name: 'Вера Лебедева' },
  { name: 'Пётр Лебедев' },
];

const meta = {
  title: 'Primitives/Display/AvatarGroup',
  component: AvatarGroup,
  args: { label: 'Участники карты', people: FAMILY },
  parameters: {
    guide: {
      use: 'The people who share something, in the room of three avatars.',
      keyboard: { 'Enter, Space': 'Opens the full list.', Escape: 'Closes it.' },
      accessibility: ['Each avatar is named.', 'The «+N» button opens the full list and gets the focus back.'],
    },
  },
} satisfies Meta<typeof AvatarGroup>;

export default meta;
type Story = StoryObj<typeof meta>;

export const LargeFamily: Story = {
  play: async ({ canvas, userEvent }) => {
    await expect(canvas.getAllByRole('img')).toHaveLength(2);
    const more = canvas.getByRole('button', { name: '+3, показать всех' });
    await userEvent.click(more);
    await expect(within(await screen.findByRole('dialog')).getAllByRole('listitem')).toHaveLength(5);
    await userEvent.keyboard('{Escape}');
    await waitFor(() => expect(more).toHaveFocus());
  },
};

export const TwoPeople: Story = {
  args: { people: FAMILY.slice(0, 2) },
  play: async ({ canvas }) => {
    await expect(canvas.queryByRole('button')).not.toBeInTheDocument();
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Card>
      <Inline gap={8}>
        {[1, 2, 3, 5].map((count) => (
          <AvatarGroup key={count} {...args} people={FAMILY.slice(0, count)} />
        ))}
      </Inline>
    </Card>
  ),
};

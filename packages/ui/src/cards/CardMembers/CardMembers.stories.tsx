import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, within } from 'storybook/test';
import { Card } from '../../layout/Card/Card.tsx';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { FAMILY } from '../cards.fixtures.ts';
import { CardMembers } from './CardMembers.tsx';

const meta = {
  title: 'Patterns/Cards/CardMembers',
  component: CardMembers,
  args: { people: FAMILY },
  parameters: {
    guide: {
      use: 'Who shares a service card. Give a person an `action` to let the owner delete them.',
      keyboard: { 'Enter, Space': 'On «+N», opens the full list.' },
      accessibility: [
        'The owner is marked in words.',
        'When the focused person is deleted, the title takes the focus.',
      ],
    },
  },
} satisfies Meta<typeof CardMembers>;

export default meta;
type Story = StoryObj<typeof meta>;

export const FullList: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: '+2, показать всех' }));
    await expect(within(await screen.findByRole('dialog')).getAllByRole('listitem')).toHaveLength(4);
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: () => (
    <Grid column="wide" align="start">
      <Card>
        <CardMembers people={FAMILY.slice(0, 2)} summary="Свободно 2 места" addHref="#add" />
      </Card>
      <Card>
        <CardMembers people={FAMILY} summary="Свободных мест нет" />
      </Card>
    </Grid>
  ),
};

import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { StatusChip } from '../../display/StatusChip/StatusChip.tsx';
import { CardFace } from '../CardFace/CardFace.tsx';
import { CardMembers } from '../CardMembers/CardMembers.tsx';
import { FAMILY, SERVICES } from '../cards.fixtures.ts';
import { CardServices } from '../CardServices/CardServices.tsx';
import { CardPanel } from './CardPanel.tsx';

const term = <StatusChip tone="good">До 01.02.2028</StatusChip>;

const meta = {
  title: 'Patterns/Cards/CardPanel',
  component: CardPanel,
  args: {
    face: <CardFace tariffName="Семейный" number="001234567890" status={term} />,
    services: <CardServices services={SERVICES} />,
    members: <CardMembers people={FAMILY} summary="Свободно 1 место" addHref="#add" />,
  },
  parameters: {
    guide: {
      use: 'Lays out one service card in full. It goes by its own width, not by that of the window.',
      accessibility: ['The face is read first at every width, so the tariff names what follows.'],
    },
  },
} satisfies Meta<typeof CardPanel>;

export default meta;
type Story = StoryObj<typeof meta>;

export const FamilyCard: Story = {
  play: async ({ canvas }) => {
    const outline = canvas.getAllByRole('heading').map(({ textContent }) => textContent);
    await expect(outline).toEqual(['Семейный', 'Услуги', 'Участники']);
  },
};

export const PersonalCard: Story = { args: { members: undefined } };

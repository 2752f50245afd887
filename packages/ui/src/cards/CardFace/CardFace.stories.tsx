import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { StatusChip } from '../../display/StatusChip/StatusChip.tsx';
import { Card } from '../../layout/Card/Card.tsx';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { CardFace } from './CardFace.tsx';

const meta = {
  title: 'Patterns/Cards/CardFace',
  component: CardFace,
  args: { tariffName: 'Семейный', number: '001234567890', status: <StatusChip tone="good">До 01.02.2028</StatusChip> },
  parameters: {
    guide: {
      use: 'A service card that the patient holds. To choose one of several, use ChoiceCards.',
      accessibility: ['The tariff is a heading.', 'An inactive card says why in words, not by its grey alone.'],
    },
  },
} satisfies Meta<typeof CardFace>;

export default meta;
type Story = StoryObj<typeof meta>;

export const WithLimit: Story = {
  args: { balance: { left: 2, limit: 5 } },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('heading', { name: 'Семейный' })).toBeVisible();
    await expect(canvas.getByText('№ 0012-3456-7890')).toBeVisible();
    await expect(canvas.getByText(/из 5/)).toHaveTextContent('Осталось консультаций 2 из 5');
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Card>
      <Grid align="start">
        <CardFace {...args} />
        <CardFace
          {...args}
          tariffName="Одна консультация"
          isSingleUse
          balance={{ left: 1, limit: 1 }}
          status={<StatusChip tone="warning">Истекает сегодня</StatusChip>}
        />
        <CardFace
          {...args}
          tariffName="Корпоративная программа добровольного страхования"
          number="0012345678901234"
          balance={{ left: 0, limit: 1200 }}
        />
        <CardFace {...args} isInactive status={<StatusChip tone="danger">Заблокирована</StatusChip>} />
      </Grid>
    </Card>
  ),
};

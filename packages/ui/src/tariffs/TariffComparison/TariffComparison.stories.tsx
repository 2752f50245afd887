import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Card } from '../../layout/Card/Card.tsx';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { bare, bundle, family, wordy } from '../tariffs.fixtures.ts';
import { TariffComparison } from './TariffComparison.tsx';

const meta = {
  title: 'Patterns/Tariffs/TariffComparison',
  component: TariffComparison,
  args: { tariffs: [family, bundle] },
  parameters: {
    guide: {
      use: 'Two tariffs side by side, for a phone, where their cards are screens apart.',
      accessibility: [
        'It is a table: each value is headed by its tariff and its subject.',
        'What is included is said in words as well as by a sign.',
        'Nothing scrolls sideways at 320 px.',
      ],
    },
  },
} satisfies Meta<typeof TariffComparison>;

export default meta;
type Story = StoryObj<typeof meta>;

export const FamilyAndBundle: Story = {
  play: async ({ canvas }) => {
    await expect(canvas.getByText('Врач на дом').closest('tbody')).toHaveTextContent(/ВходитНе входит$/);
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Grid column="wide" align="start">
      <Card>
        <TariffComparison {...args} />
      </Card>
      <Card>
        <TariffComparison tariffs={[wordy, bare]} />
      </Card>
    </Grid>
  ),
};

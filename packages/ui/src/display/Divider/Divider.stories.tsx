import type { Meta, StoryObj } from '@storybook/react-vite';
import { Text } from '../../foundations/Text/Text.tsx';
import { Card } from '../../layout/Card/Card.tsx';
import { Divider } from './Divider.tsx';

const meta = {
  title: 'Primitives/Display/Divider',
  component: Divider,
  args: {},
  parameters: {
    guide: {
      use: 'Between parts of one card or form, when space alone does not separate them.',
      accessibility: ['A plain line is a separator; a labelled one is read as its word.'],
    },
  },
} satisfies Meta<typeof Divider>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Or: Story = { args: { label: 'или' } };

export const AllStates: Story = {
  tags: ['visual'],
  render: () => (
    <Card>
      <Text>Вход по коду из СМС</Text>
      <Divider label="или" />
      <Text>Вход по паролю</Text>
      <Divider />
      <Text>Поддержка</Text>
    </Card>
  ),
};

import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Button } from '../../actions/Button/Button.tsx';
import { Heading } from '../../foundations/Heading/Heading.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { Grid } from '../Grid/Grid.tsx';
import { Card } from './Card.tsx';

const meta = {
  title: 'Foundations/Layout/Card',
  component: Card,
  args: { children: <Text>Врач ответит в течение суток.</Text> },
  argTypes: { children: { control: false } },
  parameters: {
    guide: {
      use: 'To hold one subject: a consultation, a metric, a form. Cards are flat and are not nested; only what floats has a shadow.',
      accessibility: [
        'The edge is a border, so it survives forced colours.',
        'With `as="section"` and a name it is a landmark that a screen reader can jump to.',
      ],
    },
  },
} satisfies Meta<typeof Card>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Plain: Story = {};

export const NamedSection: Story = {
  render: ({ children }) => (
    <Card as="section" aria-labelledby="question" gap={2}>
      <Heading level={2} size="card" id="question">
        Вопрос отправлен
      </Heading>
      {children}
    </Card>
  ),
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('region', { name: 'Вопрос отправлен' })).toBeVisible();
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Grid column="wide" align="start">
      <Card {...args} />
      <Card>
        <Heading level={3}>Пропущенный звонок</Heading>
        <Text tone="muted">Елена Орлова звонила сегодня в 11:30.</Text>
        <Button>Назначить другое время</Button>
      </Card>
    </Grid>
  ),
};

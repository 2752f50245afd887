import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Text } from '../../foundations/Text/Text.tsx';
import { Link } from './Link.tsx';

const meta = {
  title: 'Primitives/Actions/Link',
  component: Link,
  args: { href: '/health/index', children: 'Как считается индекс' },
  parameters: {
    guide: {
      use: 'To go to another page from running text. Its words must make sense alone: not «здесь». It navigates through the router given to UiProvider.',
      keyboard: { Enter: 'Follows the link.' },
      accessibility: [
        'It is underlined, so it is not told from text by colour alone.',
        'A link opens a new tab only where leaving would lose what was typed.',
      ],
    },
  },
} satisfies Meta<typeof Link>;

export default meta;
type Story = StoryObj<typeof meta>;

export const ReachedByKeyboard: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.tab();
    await expect(canvas.getByRole('link', { name: 'Как считается индекс' })).toHaveFocus();
  },
};

export const DocumentBesideAForm: Story = {
  args: { href: '/terms', opensNewTab: true, children: 'Условия обслуживания' },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('link')).toHaveAttribute('target', '_blank');
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: () => (
    <Text>
      Продолжая, вы принимаете <Link href="/terms">условия обслуживания</Link> и даёте{' '}
      <Link href="/consent" opensNewTab>
        согласие на обработку персональных данных
      </Link>
      .
    </Text>
  ),
};

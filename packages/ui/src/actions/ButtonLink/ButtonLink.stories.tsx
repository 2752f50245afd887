import type { Meta, StoryObj } from '@storybook/react-vite';
import { RouterProvider } from 'react-aria-components';
import { expect, fn } from 'storybook/test';
import { IconBack, IconBook } from '../../foundations/Icon/glyphs.ts';
import { Inline } from '../../layout/Inline/Inline.tsx';
import { ButtonLink } from './ButtonLink.tsx';

const navigate = fn<(href: string) => void>();

const meta = {
  title: 'Primitives/Actions/ButtonLink',
  component: ButtonLink,
  args: { href: '/booking', children: 'Записаться' },
  parameters: {
    guide: {
      use: 'For a call to action that leads to another page. Inside a sentence use Link; for an action on this page use Button.',
      keyboard: { Enter: 'Follows the link.' },
      accessibility: [
        'It is a real link: announced as one, and it can be opened in a new tab.',
        'The target is at least 44 px high.',
      ],
    },
  },
} satisfies Meta<typeof ButtonLink>;

export default meta;
type Story = StoryObj<typeof meta>;

export const ThroughTheRouter: Story = {
  render: (args) => (
    <RouterProvider navigate={(href) => navigate(href)}>
      <ButtonLink {...args} />
    </RouterProvider>
  ),
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('link', { name: 'Записаться' }));
    await expect(navigate).toHaveBeenCalledWith('/booking');
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Inline>
      <ButtonLink {...args} icon={IconBook} />
      <ButtonLink href="/tariffs" variant="secondary">
        Выбрать тариф
      </ButtonLink>
      <ButtonLink href="/" variant="quiet" size="compact" icon={IconBack}>
        На главную
      </ButtonLink>
    </Inline>
  ),
};

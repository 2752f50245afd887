import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { Inline } from '../../layout/Inline/Inline.tsx';
import { Avatar } from './Avatar.tsx';

const PHOTO = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path d="M0 0h8v8H0z" fill="#c9d8ee"/><circle cx="4" cy="8" r="3" fill="#fff"/><circle cx="4" cy="3.2" r="1.6" fill="#d9a583"/></svg>')}`;

const meta = {
  title: 'Primitives/Display/Avatar',
  component: Avatar,
  args: { name: 'Елена Орлова' },
  parameters: {
    guide: {
      use: 'A person’s photo, or their initials. With the name beside it, use Person.',
      accessibility: ['It is silent unless `standsAlone`, so a name is not read twice.'],
    },
  },
} satisfies Meta<typeof Avatar>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Initials: Story = {
  args: { standsAlone: true },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('img', { name: 'Елена Орлова' })).toHaveTextContent('ЕО');
  },
};

export const BrokenPhoto: Story = {
  args: { src: 'data:image/png;base64,AAAA' },
  play: async ({ canvas, canvasElement }) => {
    await waitFor(() => expect(canvasElement.querySelector('img')).toBeNull());
    await expect(canvas.getByText('ЕО')).toBeVisible();
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Inline>
      <Avatar {...args} size="small" />
      <Avatar {...args} />
      <Avatar {...args} size="large" />
      <Avatar {...args} size="huge" />
      <Avatar {...args} size="large" src={PHOTO} />
      <Avatar name="Анна" />
      <Avatar name="+7 900 000-00-01" />
    </Inline>
  ),
};

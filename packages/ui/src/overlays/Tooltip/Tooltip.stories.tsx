import type { Meta, StoryObj } from '@storybook/react-vite';
import { Download } from 'lucide-react';
import { expect, screen, waitFor } from 'storybook/test';
import { IconButton } from '../../actions/IconButton/IconButton.tsx';
import { Opened } from '../Popover/popover.fixtures.tsx';
import { Tooltip } from './Tooltip.tsx';

const meta = {
  title: 'Primitives/Overlays/Tooltip',
  component: Tooltip,
  args: { text: 'Сохранить в PDF', children: <IconButton icon={Download} label="Скачать" /> },
  parameters: {
    guide: {
      use: 'For a few extra words about a button. Touch screens never show it, so an explanation belongs in an InfoPopover.',
      keyboard: { Tab: 'Shows it.', Escape: 'Hides it.' },
      accessibility: [
        'It describes its button and does not replace the button’s name.',
        'It stays while the pointer is over it.',
      ],
    },
  },
} satisfies Meta<typeof Tooltip>;

export default meta;
type Story = StoryObj<typeof meta>;

export const OnFocus: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.tab();
    await screen.findByRole('tooltip');
    await expect(canvas.getByRole('button')).toHaveAccessibleDescription(args.text);
    await userEvent.keyboard('{Escape}');
    await waitFor(() => expect(screen.queryByRole('tooltip')).toBeNull());
  },
};

export const AllStates: Story = {
  tags: ['visual', '!autodocs'],
  render: (args) => (
    <Opened height={100} by="focus">
      <Tooltip {...args} />
    </Opened>
  ),
};

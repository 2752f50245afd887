import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { Text } from '../../foundations/Text/Text.tsx';
import { Inline } from '../../layout/Inline/Inline.tsx';
import { overlayDriver } from '../Dialog/dialog.driver.ts';
import { Opened } from '../Popover/popover.fixtures.tsx';
import { InfoPopover } from './InfoPopover.tsx';

const meta = {
  title: 'Primitives/Overlays/InfoPopover',
  component: InfoPopover,
  args: {
    title: 'Индекс массы тела',
    children: <Text>Вес в килограммах, делённый на квадрат роста в метрах. Он не отличает мышцы от жира.</Text>,
  },
  parameters: {
    guide: {
      use: 'For explaining a term beside it, in a sentence or two. What everyone needs to know belongs on the page.',
      keyboard: { 'Enter, Space': 'Open it.', Escape: 'Closes it.' },
      accessibility: [
        'It opens on a press, so it works by touch.',
        'The button’s name includes the term.',
        'The focus moves in, and returns on closing.',
      ],
    },
  },
} satisfies Meta<typeof InfoPopover>;

export default meta;
type Story = StoryObj<typeof meta>;

export const OpenedAndClosed: Story = {
  play: async ({ args, userEvent }) => {
    const popover = overlayDriver(userEvent, 'Подробнее: Индекс массы тела');
    await expect(await popover.open()).toHaveAccessibleName(args.title);
    await userEvent.keyboard('{Escape}');
    await popover.expectClosed();
    await popover.open();
    await userEvent.click(screen.getByRole('button', { name: 'Закрыть' }));
    await popover.expectClosed();
  },
};

export const AllStates: Story = {
  tags: ['visual', '!autodocs'],
  render: (args) => (
    <Opened height={220}>
      <Inline gap={1}>
        <Text>ИМТ 25,3</Text>
        <InfoPopover {...args} />
      </Inline>
    </Opened>
  ),
};

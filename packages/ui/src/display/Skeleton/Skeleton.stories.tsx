import type { Meta, StoryObj } from '@storybook/react-vite';
import { Card } from '../../layout/Card/Card.tsx';
import { Inline } from '../../layout/Inline/Inline.tsx';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { Skeleton } from './Skeleton.tsx';
import { SkeletonGroup } from './SkeletonGroup.tsx';

const meta = {
  title: 'Primitives/Feedback/Skeleton',
  component: Skeleton,
  args: { shape: 'text' },
  parameters: {
    guide: {
      use: 'While content loads, lay shapes out like that content inside a SkeletonGroup, so that nothing jumps when it arrives.',
      accessibility: [
        'A SkeletonGroup is one status that says «Загрузка»; the shapes are silent.',
        'The pulse stops under reduced motion.',
      ],
    },
  },
} satisfies Meta<typeof Skeleton>;

export default meta;
type Story = StoryObj<typeof Skeleton>;

export const Line: Story = {};

export const AllStates: Story = {
  tags: ['visual'],
  render: () => (
    <SkeletonGroup>
      <Skeleton shape="heading" width="short" />
      <Card>
        <Inline gap={3}>
          <Skeleton shape="avatar" />
          <Stack gap={0} grow>
            <Skeleton width="medium" />
            <Skeleton width="short" />
          </Stack>
          <Skeleton shape="chip" />
        </Inline>
        <Skeleton shape="block" />
        <Skeleton shape="control" />
      </Card>
    </SkeletonGroup>
  ),
};

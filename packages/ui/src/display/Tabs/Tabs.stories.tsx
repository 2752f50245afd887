import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn } from 'storybook/test';
import { Card } from '../../layout/Card/Card.tsx';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { ViewToggle } from '../ViewToggle/ViewToggle.tsx';
import { Tabs } from './Tabs.tsx';

const meta = {
  title: 'Primitives/Navigation/Tabs',
  component: Tabs,
  args: {
    label: 'Период',
    items: [
      { id: 'day', label: 'День' },
      { id: 'week', label: 'Неделя' },
      { id: 'month', label: 'Месяц' },
    ],
    value: 'week',
    onChange: fn(),
    children: <Card>Давление в среднем 131/83</Card>,
  },
  render: function Controlled(args) {
    const [value, setValue] = useState(args.value);
    return <Tabs {...args} value={value} onChange={setValue} />;
  },
  parameters: {
    guide: {
      use: 'For two to four views of the same thing. It is controlled, so the choice can live in the URL.',
      keyboard: { 'Left, Right, Home, End': 'Choose a tab.', Tab: 'Moves on to the panel.' },
      accessibility: [
        'The panel is named by its tab.',
        'The current tab is raised, outlined and bolder.',
        'Tabs wrap instead of scrolling sideways.',
      ],
    },
  },
} satisfies Meta<typeof Tabs>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Periods: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('tab', { name: 'День' }));
    await expect(canvas.getByRole('tabpanel')).toHaveAccessibleName('День');
    await userEvent.keyboard('{End}');
    await expect(await canvas.findByRole('tabpanel', { name: 'Месяц' })).toBeVisible();
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Stack gap={8}>
      <Tabs {...args} />
      <Card>
        <Tabs
          {...args}
          label="Обращения"
          value="active"
          items={[
            { id: 'active', label: 'Активные', badge: 12 },
            { id: 'done', label: 'Завершённые' },
          ]}
          tools={<ViewToggle value="list" onChange={fn()} />}
        >
          Три обращения ждут ответа
        </Tabs>
      </Card>
    </Stack>
  ),
};

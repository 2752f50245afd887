import type { Meta, StoryObj } from '@storybook/react-vite';
import { IconButton } from '../../actions/IconButton/IconButton.tsx';
import { IconDelete } from '../../foundations/Icon/glyphs.ts';
import { Card } from '../../layout/Card/Card.tsx';
import { Person } from './Person.tsx';

const meta = {
  title: 'Primitives/Display/Person',
  component: Person,
  args: { name: 'Елена Орлова', detail: 'Терапевт · Стаж 12 лет' },
  parameters: {
    guide: {
      use: 'A doctor or a family member in a list, or as the header of a SlotPicker group.',
      accessibility: ['The name is read once, and wraps instead of being cut.'],
    },
  },
} satisfies Meta<typeof Person>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Doctor: Story = {};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Card>
      <Person {...args} />
      <Person name="Миша Соколов" action={<IconButton icon={IconDelete} label="Удалить: Миша Соколов" />} />
      <Person name="Александра Константинопольская-Преображенская" detail="Врач-оториноларинголог" />
    </Card>
  ),
};

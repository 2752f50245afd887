import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Card } from '../../layout/Card/Card.tsx';
import { LabValue } from './LabValue.tsx';

const meta = {
  title: 'Health/LabValue',
  component: LabValue,
  args: { name: 'Гемоглобин', value: 141, unit: 'г/л', range: { min: 132, max: 173 } },
  decorators: [
    (Story) => (
      <Card>
        <Story />
      </Card>
    ),
  ],
  parameters: {
    guide: {
      use: 'For one row of a lab report, judged by the range printed on that row. Stack the rows in a Card.',
      accessibility: [
        'The value, the range and the verdict are all text; the bar only repeats them.',
        'A deviation has an arrow and words, and its explanation needs no click.',
        'A missing value or range is never shown as normal.',
      ],
    },
  },
} satisfies Meta<typeof LabValue>;

export default meta;
type Story = StoryObj<typeof meta>;

export const WithinRange: Story = {};

export const Anaemia: Story = {
  args: { value: 96, message: 'Гемоглобин ниже нормы. Покажите результат терапевту.' },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('group', { name: 'Гемоглобин' })).toHaveTextContent('Ниже нормы');
  },
};

export const Unrecognised: Story = {
  args: { value: NaN, state: 'normal' },
  play: async ({ canvas }) => {
    await expect(canvas.getByText('Не удалось определить')).toBeVisible();
    await expect(canvas.queryByText('В норме')).toBeNull();
  },
};

export const CalledNormalOutsideItsRange: Story = {
  args: { value: 90, state: 'normal' },
  render: (args) => (
    <>
      <LabValue {...args} />
      <LabValue {...args} value={190} />
    </>
  ),
  play: async ({ canvas }) => {
    await expect(canvas.queryByText('В норме')).toBeNull();
    await expect(canvas.getByText('Ниже нормы')).toBeVisible();
    await expect(canvas.getByText('Выше нормы')).toBeVisible();
    await expect(canvas.getAllByText(/выходит за указанную норму/)).toHaveLength(2);
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <>
      <LabValue {...args} />
      <LabValue
        name="Гематокрит"
        value={50.4}
        unit="%"
        range={{ min: 39, max: 49 }}
        message="Покажите результат терапевту."
      />
      <LabValue name="Лейкоциты" value={3.1} unit="×10⁹/л" range={{ min: 4, max: 10 }} />
      <LabValue name="Базофилы, абсолютное число" value={0.03} unit="×10⁹/л" range={{ max: 0.2, excludesEdge: true }} />
      <LabValue name="С-реактивный белок" value={148} unit="мг/л" range={{ min: 0, max: 5 }} />
      <LabValue name="Скорость клубочковой фильтрации" value={84} unit="мл/мин" range={{ min: 60 }} />
      <LabValue name="Тромбоциты" value={undefined} range={{ min: 150, max: 400 }} />
      <LabValue name="Белок в моче" value="следы" state="abnormal" />
      <LabValue name="Тромбокрит" value={0.24} unit="%" />
    </>
  ),
};

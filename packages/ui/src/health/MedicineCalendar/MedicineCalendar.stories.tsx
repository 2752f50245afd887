import { addDays } from '@medcabinet/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn } from 'storybook/test';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { today } from '../diary.fixtures.ts';
import { singleDay } from '../month/days.ts';
import { dayButton } from '../month/month.driver.ts';
import { openTable } from '../widget/widget.driver.ts';
import type { MedicineCourse } from './courses.ts';
import type { DoseChange } from './DoseMark.tsx';
import { MedicineCalendar, type MedicineCalendarProps } from './MedicineCalendar.tsx';

const morning = { date: today, time: '08:00' };
const antibiotic: MedicineCourse = {
  id: 'b',
  name: 'Амоксициллин',
  portion: '500 мг',
  beginDate: '2027-03-08',
  durationDays: 7,
  times: ['08:00', '16:00', '23:30'],
  taken: [morning],
};
const courses: MedicineCourse[] = [
  {
    id: 'a',
    name: 'Лизиноприл',
    portion: '1 таблетка',
    beginDate: '2027-02-20',
    durationDays: 30,
    times: ['08:00'],
    taken: [morning],
  },
  antibiotic,
  { id: 'c', name: 'Витамин D', portion: '2 капли', beginDate: '2027-03-03', durationDays: 24, times: ['13:00'] },
];

function Diary(args: MedicineCalendarProps) {
  const [value, setValue] = useState(args.value);
  const [marked, setMarked] = useState(args.courses);
  function mark(change: DoseChange) {
    args.onDoseChange?.(change);
    const { courseId, isTaken, ...dose } = change;
    const others = ({ taken = [] }: MedicineCourse) =>
      taken.filter(({ date, time }) => date !== dose.date || time !== dose.time);
    setMarked(
      marked.map((course) =>
        course.id === courseId ? { ...course, taken: others(course).concat(isTaken ? dose : []) } : course,
      ),
    );
  }
  return <MedicineCalendar {...args} courses={marked} value={value} onChange={setValue} onDoseChange={mark} />;
}

const meta = {
  title: 'Health/MedicineCalendar',
  component: MedicineCalendar,
  args: { courses, value: singleDay(today), today, time: '12:00', onChange: fn(), onDoseChange: fn() },
  render: (args) => <Diary {...args} />,
  parameters: {
    guide: {
      use: 'For courses of medicine over a month, with the doses of a chosen day or the totals of a chosen range beside it.',
      keyboard: {
        Arrows: 'Move by a day or a week.',
        'Page Up, Page Down': 'Move by a month.',
        'Enter, Space': 'Chooses the day or an end of the range; on a dose, marks or unmarks it.',
      },
      accessibility: [
        'Each day is announced with the names of its medicines; a colour never stands for a name.',
        'A dose is a toggle button with a tick, and ignores presses while its mark is being saved.',
      ],
    },
  },
} satisfies Meta<typeof MedicineCalendar>;

export default meta;
type Story = StoryObj<typeof meta>;

export const AntibioticCourse: Story = {
  play: async ({ canvasElement }) => {
    await expect(dayButton(canvasElement, 14)).toHaveAccessibleName(/Амоксициллин/);
    await expect(dayButton(canvasElement, 9)).toHaveAccessibleName(/не отмечено: .*Амоксициллин/);
    await expect(dayButton(canvasElement, 10)).not.toHaveAccessibleName(/не отмечено/);
    await expect(dayButton(canvasElement, 15)).not.toHaveAccessibleName(/Амоксициллин/);
  },
};

export const LateDoseMarkedAfterMidnight: Story = {
  play: async ({ args, canvas, canvasElement, userEvent }) => {
    await userEvent.click(dayButton(canvasElement, 9));
    await userEvent.click(canvas.getByRole('button', { name: /23:30/ }));
    await expect(args.onDoseChange).toHaveBeenCalledWith({
      courseId: 'b',
      date: '2027-03-09',
      time: '23:30',
      isTaken: true,
    });
    await expect(canvas.getByRole('button', { name: /23:30/, pressed: true })).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: 'Следующий день' }));
    await expect(canvas.getByRole('button', { name: /23:30/, pressed: false })).toBeVisible();
  },
};

export const DoseBeingSaved: Story = {
  args: { courses: [{ ...antibiotic, pending: [{ date: today, time: '16:00' }] }] },
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: /16:00/ }));
    await expect(args.onDoseChange).not.toHaveBeenCalled();
  },
};

export const RangeByKeyboard: Story = {
  play: async ({ canvas, canvasElement, userEvent }) => {
    await userEvent.click(canvas.getByRole('radio', { name: 'Период' }));
    await canvas.findByText('Выберите первый день, затем последний.');
    dayButton(canvasElement, 10).focus();
    await userEvent.keyboard('{Enter}{ArrowDown}{Enter}');
    await expect(canvas.getByRole('list', { name: 'Лекарства' })).toHaveTextContent(/Амоксициллин.*Принято 1 из 1/);
  },
};

export const MoreCoursesThanColours: Story = {
  args: {
    value: { start: '2027-03-01', end: '2027-03-31' },
    courses: Array.from({ length: 34 }, (_, order) => ({
      id: String(order),
      name: `Препарат № ${order + 1}`,
      beginDate: addDays('2027-02-26', order),
      durationDays: order < 12 ? 10 : 3,
      times: ['09:00'],
    })),
  },
};

export const AsTable: Story = {
  play: async ({ canvasElement }) => {
    await expect((await openTable(canvasElement)).getByRole('row', { name: /Амоксициллин/ })).toHaveTextContent(
      /8–14 марта.*Принято: 1, не отмечено до сегодня: 6/,
    );
  },
};

export const NoCourses: Story = { args: { courses: [] } };

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Grid column="wide" align="start">
      <MedicineCalendar {...args} />
      <MedicineCalendar
        {...args}
        value={{ start: '2027-03-12', end: '2027-03-17' }}
        courses={[
          ...courses,
          { id: 'd', name: 'Ибупрофен', beginDate: '2027-03-11', durationDays: 3, times: ['12:00'] },
        ]}
      />
      <MedicineCalendar {...args} courses={[]} />
    </Grid>
  ),
};

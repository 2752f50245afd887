import type { Meta, StoryObj } from '@storybook/react-vite';
import { formatAppointment } from '@medcabinet/domain';
import { useState } from 'react';
import { expect, fn } from 'storybook/test';
import { Button } from '../../actions/Button/Button.tsx';
import { DescriptionList } from '../../display/DescriptionList/DescriptionList.tsx';
import { StatusChip } from '../../display/StatusChip/StatusChip.tsx';
import { Stepper } from '../../display/Stepper/Stepper.tsx';
import { useTimeZone } from '../../foundations/UiProvider/time-zone.ts';
import { Card } from '../../layout/Card/Card.tsx';
import { AppShell } from '../AppShell/AppShell.tsx';
import { CONSULTATION_DETAILS, ON_PHONE, SHELL, TODAY, WHOLE_PAGE } from '../cabinet.fixtures.ts';
import { MONTH_AHEAD } from '../DayStrip/DayStrip.fixtures.ts';
import { DayStrip } from '../DayStrip/DayStrip.tsx';
import { DOCTORS } from '../SlotPicker/SlotPicker.fixtures.tsx';
import { SlotPicker } from '../SlotPicker/SlotPicker.tsx';
import { Page } from './Page.tsx';

function BookingStep() {
  const [day, setDay] = useState('2027-03-11');
  const [slotId, setSlotId] = useState('orlova-3');
  const timeZone = useTimeZone();
  const slot = DOCTORS.flatMap(({ slots }) => slots).find(({ id }) => id === slotId);
  return (
    <Page
      title="Выберите день и время"
      width="narrow"
      back={{ onPress: fn() }}
      footer={{ summary: slot && formatAppointment(slot.startsAt, timeZone), action: <Button>Подтвердить</Button> }}
    >
      <Stepper steps={['Карта', 'Услуга', 'Описание', 'Время']} current={3} />
      <DayStrip days={MONTH_AHEAD} today={TODAY} value={day} onChange={setDay} />
      <SlotPicker groups={DOCTORS} value={slotId} onChange={setSlotId} />
    </Page>
  );
}

const meta = {
  title: 'Patterns/Page',
  component: Page,
  args: {
    title: 'Консультация № 1042',
    children: (
      <Card>
        <DescriptionList items={CONSULTATION_DETAILS} />
      </Card>
    ),
  },
  decorators: [
    (Story) => (
      <AppShell {...SHELL} onSignOut={fn()}>
        <Story />
      </AppShell>
    ),
  ],
  parameters: {
    ...WHOLE_PAGE,
    guide: {
      use: 'One screen inside the AppShell. Give it either an `action` (the one primary button) or, for a task in several steps, a `footer`.',
      keyboard: { Tab: 'Goes through the back control, the action, the content and the footer.' },
      accessibility: [
        'The title is the h1 and names the browser tab. It takes the focus on each new page or title, but not on the first load.',
        'The height of the sticky bars is reserved as scroll padding, so they never cover the focused control.',
        'The summary in the footer is announced when it changes.',
      ],
    },
  },
} satisfies Meta<typeof Page>;

export default meta;
type Story = StoryObj<typeof Page>;

export const WithBreadcrumbs: Story = {
  args: {
    subtitle: 'Создана 9 марта',
    breadcrumbs: [{ label: 'Консультации', href: '/tasks' }],
    back: { href: '/tasks' },
    tools: <StatusChip tone="progress">В работе</StatusChip>,
    action: <Button>Перенести</Button>,
  },
};

export const LongTitle: Story = {
  args: {
    title: 'Повторная консультация врача-оториноларинголога по результатам обследования',
    back: { href: '/tasks', label: 'Консультации' },
    width: 'narrow',
  },
};

export const BarsNeverCoverTheFocus: Story = {
  globals: ON_PHONE,
  args: {
    action: <Button>Сохранить</Button>,
    children: Array.from({ length: 20 }, (_, index) => (
      <Button key={index} variant="secondary">
        Пункт {index + 1}
      </Button>
    )),
  },
  play: async ({ canvas }) => {
    const action = canvas.getByRole('button', { name: 'Сохранить' });
    window.scrollTo(0, 0);
    action.focus();
    canvas.getByRole('link', { name: 'Карты' }).focus();
    await expect(window.scrollY).toBe(0);

    for (const control of canvas.getAllByRole('button', { name: /Пункт/ })) {
      control.focus();
      await expect(control.getBoundingClientRect().bottom).toBeLessThan(action.getBoundingClientRect().top);
    }
    await expect(action.getBoundingClientRect().bottom).toBeLessThan(
      canvas.getByRole('navigation').getBoundingClientRect().top,
    );
  },
};

export const BookingStepOnAPhone: Story = {
  globals: ON_PHONE,
  render: () => <BookingStep />,
  play: async ({ canvas, userEvent }) => {
    await expect(canvas.queryByRole('navigation')).not.toBeInTheDocument();
    await userEvent.click(canvas.getByRole('radio', { name: /16:30/ }));
    await expect(canvas.getByText(/11 марта, 16:30/)).toBeVisible();
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: () => <BookingStep />,
};

import { answer, calls, chat, paidSample, refuse, sample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';

const { unpaidTask, bill, withCredit } = paidSample;

const RESUME = `/lk/tasks/get?taskId=${unpaidTask.id}`;

export default {
  title: 'Screens/Paid booking',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: RESUME },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

const lostTask = { ...unpaidTask, task_payment_status: 4, appointment_at: null };
const paidTask = { ...unpaidTask, task_payment_status: 3 };

const created = sample.message(1, 'auto', '2027-03-10 11:50', 'Заявка создана. Врач увидит её после оплаты.');

const billed = (changes: Partial<typeof bill>) => [
  answer(calls.task, unpaidTask),
  answer(calls.taskBill, { ...bill, ...changes }),
];

export const ListWithUnfinishedAndCredit: Story = {
  tags: ['visual'],
  args: {
    path: '/lk/tasks',
    replies: [answer(calls.tasks, sample.list([unpaidTask, { ...lostTask, id: 1041 }])), ...withCredit(1490)],
  },
  play: async () => {
    await shows('Ожидает оплаты', 'Нужно новое время', /На вашем балансе 1.490/)();
    await expect(screen.queryByText(/Ближайшая/)).toBeNull();
  },
};

export const UnpaidDetails: Story = {
  args: {
    path: `/lk/tasks/${unpaidTask.id}`,
    replies: [answer(calls.task, unpaidTask), answer(chat.messages, [created])],
  },
  play: async () => {
    await expect(await screen.findByRole('link', { name: 'Перейти к оплате' })).toHaveAttribute('href', RESUME);
    await expect(screen.queryByRole('textbox', { name: 'Сообщение' })).toBeNull();
  },
};

export const ResumedWithPartOnCredit: Story = {
  args: { replies: billed({ credit: 490 }) },
  play: shows(/Оплатить 1.000/, 'С баланса', 'Нужна ли операция на колене?'),
};

export const AddressAloneProvesNothing: Story = {
  args: { path: `${RESUME}&payment=success`, replies: billed({}) },
  play: shows('Ждём подтверждения от банка'),
};

export const BackFromTheBank: Story = {
  args: { path: `${RESUME}&payment=success`, replies: billed({ status: 'paid' }) },
  play: shows('Вы записаны', 'Оплачено'),
};

export const PaidTooLateAndRebooked: Story = {
  args: { replies: [...billed({ status: 'paidButSlotLost', credit: 1490 }), answer(calls.updateTask, paidTask)] },
  play: async ({ userEvent }) => {
    await userEvent.click(await screen.findByRole('button', { name: 'Выбрать другое время' }));
    await userEvent.click(await screen.findByRole('radio', { name: /17:30/ }));
    await userEvent.click(screen.getByRole('button', { name: 'Подтвердить' }));
    await userEvent.click(await screen.findByRole('button', { name: 'Получить консультацию' }));
    await shows('Вы записаны', 'Оплачено')();
  },
};

export const BillFailedToLoad: Story = {
  args: { replies: [answer(calls.task, unpaidTask), refuse(calls.taskBill, 500)] },
  play: shows('Повторить'),
};

import { answer, calls, sample } from '@medcabinet/api/fixtures';
import { screen, type UserEventObject } from 'storybook/test';

const upcoming = {
  ...sample.openTask,
  task_status_id: 1,
  medical_area_id: 1,
  can_reschedule: true,
  appointment_at: sample.moscow('2027-03-12 18:00'),
};

export const taskIs = (changes: object = {}) => answer(calls.task, { ...upcoming, ...changes });

export async function press(user: UserEventObject, name: string | RegExp) {
  await user.click(await screen.findByRole('button', { name }));
}

export async function confirmTime(user: UserEventObject) {
  await user.click(await screen.findByRole('radio', { name: /17:30/ }));
  await press(user, 'Подтвердить');
}

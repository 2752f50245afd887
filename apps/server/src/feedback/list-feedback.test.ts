import { operations } from '@medcabinet/api/contract';
import { expect, test } from 'vitest';
import { openClinic } from '../testing/clinic.ts';

const clinic = await openClinic();
const { anna, boris, doctor, admin } = clinic;

async function endedFor(patient) {
  const { id } = await patient.book();
  await doctor.read(operations.deskCloseTask, { id });
  return id;
}

test('staff find the feedback on their own tasks, and a late claim comes first', async () => {
  const [older, newer] = [await endedFor(anna), await endedFor(boris)];
  await endedFor(anna);
  await boris.read(operations.setRating, { id: newer, rating: 5 });
  clinic.travel(60_000);
  await anna.read(operations.createPretension, { id: older, description: 'Долго ждала' });

  const listed = async (user, input) => (await user.read(operations.deskFeedback, input)).data;
  expect(await listed(doctor)).toMatchObject([
    { id: older, pretension_text: 'Долго ждала', rating: null, patient_name: expect.stringContaining('Анна') },
    { id: newer, pretension_text: null, rating: 5 },
  ]);
  expect(await listed(admin, { has_claim: 1 })).toMatchObject([{ id: older }]);
  expect(await admin.read(operations.deskFeedback, { range: [1, 1] })).toMatchObject({
    data: [{ id: newer }],
    total: 2,
  });
  expect(await listed(await clinic.addSpecialist())).toEqual([]);
});

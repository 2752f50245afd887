import { operations } from '@medcabinet/api/contract';
import { wireDay } from '../clinic.ts';
import type { FeatureSamples } from '../feature-samples.ts';

export const samples: FeatureSamples = {
  async inputs({ anna, doctor }) {
    const [{ id }, toCancel, missed, atDesk] = [
      await anna.book(),
      await anna.book(),
      await anna.book(),
      await anna.book(),
    ];
    await doctor.read(operations.deskSendPrompt, { id: missed.id, kind: 'missedCall' });
    const day = { id, consultation_date: wireDay(29) };
    const [slot] = (await anna.read(operations.taskSlots, day)).data;
    return {
      canRescheduleTask: { id },
      taskDates: { id },
      taskSlots: day,
      setDatetime: { ...day, slot_id: slot.id },
      cancelTask: { id: toCancel.id },
      cancelMissedCall: { id: missed.id },
      clientCare: { id, type: 'no' },
      deskSetStatus: { id, status: 'inProcess' },
      deskSendPrompt: { id, kind: 'clientCare' },
      deskCancelTask: { id: atDesk.id, cause: 'patientRequest' },
    };
  },
};
